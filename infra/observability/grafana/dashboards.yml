apiVersion: 1
providers:
  - { name: qifa, type: file, options: { path: /etc/qifa } }
