modules:
  site:
    prober: http
    http:
      preferred_ip_protocol: ip4
      # It calls nginx by the container's name, which is not the one on the certificate.
      tls_config: { insecure_skip_verify: true }
