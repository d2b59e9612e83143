# docker compose -f docker-compose.yml -f infra/ascend/compose.yml up -d
# One replica for each 910B card. For more cards, copy a replica, and add it to MODEL_BASE_URL. See docs/ascend.md.

x-replica: &replica
  image: ${VLLM_IMAGE:-quay.io/ascend/vllm-ascend:v0.23.0}
  restart: unless-stopped
  logging: { driver: local }
  networks: [models]
  shm_size: 1g
  mem_limit: ${VLLM_MEMORY:-96g}
  environment:
    HF_HUB_OFFLINE: 1
    VLLM_NO_USAGE_STATS: 1
  command: >-
    vllm serve /model --served-model-name ${MODEL_NAME:-tutor} --port 8000 --max-model-len 8192
    --max-num-seqs ${MODEL_SLOTS:-10} --enable-prefix-caching ${VLLM_ARGUMENTS---quantization ascend}
  volumes:
    - ${VLLM_WEIGHTS:?Set VLLM_WEIGHTS to the folder of the model's weights}:/model:ro
    - /usr/local/dcmi:/usr/local/dcmi:ro
    - /usr/local/bin/npu-smi:/usr/local/bin/npu-smi:ro
    - /usr/local/Ascend/driver/lib64:/usr/local/Ascend/driver/lib64:ro
    - /usr/local/Ascend/driver/version.info:/usr/local/Ascend/driver/version.info:ro
    - /etc/ascend_install.info:/etc/ascend_install.info:ro
  # This shows only that it has loaded. A hung engine passes it, and is caught by the inference proxy.
  healthcheck:
    test: [CMD, curl, --fail, --silent, "http://127.0.0.1:8000/health"]
    interval: 15s
    start_period: 20m

services:
  replica-0:
    <<: *replica
    devices: [/dev/davinci0, /dev/davinci_manager, /dev/devmm_svm, /dev/hisi_hdc]

  replica-1:
    <<: *replica
    devices: [/dev/davinci1, /dev/davinci_manager, /dev/devmm_svm, /dev/hisi_hdc]

  inference-proxy: &callers
    environment:
      MODEL_BASE_URL: http://replica-0:8000/v1,http://replica-1:8000/v1
    networks: [models]

  admin: *callers

networks:
  # Only the proxy and `qifa doctor` can reach a replica, and a replica can reach nothing.
  models: { internal: true }
