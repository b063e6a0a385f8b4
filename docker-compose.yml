# Neo4j with its Browser, Redis, workers and the web page. docs/operations.md explains the set-up.
name: chronokg

x-chronokg: &chronokg
  build: .
  init: true
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  depends_on:
    neo4j: {condition: service_healthy}
    redis: {condition: service_healthy}

x-servers: &servers
  NEO4J_URI: bolt://neo4j:7687
  NEO4J_PASSWORD: ${NEO4J_PASSWORD:?put a password of 8 or more characters and no slash in .env}
  REDIS_URL: redis://redis:6379/0
  KG_REDIS_PASSWORD: ${REDIS_PASSWORD:?put a password in .env}

services:
  neo4j:
    image: neo4j:5.26-community
    user: "7474:7474"
    restart: unless-stopped
    stop_grace_period: 1m
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?put a password of 8 or more characters and no slash in .env}
      NEO4J_server_memory_heap_initial__size: 512m
      NEO4J_server_memory_heap_max__size: ${KG_NEO4J_HEAP:-4g}
      NEO4J_server_memory_pagecache_size: ${KG_NEO4J_PAGE_CACHE:-512m}
      NEO4J_db_tx__log_preallocate: "false"
      NEO4J_db_tx__log_rotation_retention__policy: keep_none
      NEO4J_db_checkpoint_interval_time: 30s
      NEO4J_internal_cypher_use__parameter__size: "false"
      # Nothing is reported, and LOAD CSV reads no file and no URL.
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_server_bolt_telemetry_enabled: "false"
      NEO4J_dbms_security_http__static__content__security__policy__header: >-
        default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:
        ws://localhost:7687 ws://127.0.0.1:7687
      NEO4J_dbms_security_allow__csv__import__from__file__urls: "false"
      NEO4J_internal_dbms_cypher__ip__blocklist: 0.0.0.0/0,::/0
    ports:
      - 127.0.0.1:7474:7474
      - 127.0.0.1:7687:7687
    volumes:
      - neo4j:/data
    healthcheck:
      test: [CMD, wget, --quiet, --output-document=/dev/null, "http://127.0.0.1:7474"]
      interval: 5s
      start_period: 2m

  redis:
    image: redis:7.2-alpine
    user: redis
    restart: unless-stopped
    # Read from standard input, the password shows in no list of processes.
    command:
      - sh
      - -c
      - |
        quoted=$$(printf %s "$$REDISCLI_AUTH" | sed 's/["\]/\\&/g')
        exec redis-server - <<END
        port $${REDIS_PORT:-6379}
        bind $${REDIS_BIND:-0.0.0.0}
        requirepass "$$quoted"
        appendonly yes
        save ""
        maxmemory-policy noeviction
        END
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?put a password in .env}
    ports:
      - 127.0.0.1:6379:6379
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD-SHELL, "redis-cli -p $${REDIS_PORT:-6379} ping | grep -q PONG"]
      interval: 5s

  worker:
    <<: *chronokg
    command: [worker, --concurrency, "1"]
    environment: *servers
    stop_grace_period: 2m
    deploy:
      replicas: ${KG_WORKERS:-2}
    healthcheck:
      test: [CMD, kg, worker, --check]
      interval: 30s
      start_period: 30s

  web:
    <<: *chronokg
    command: [serve, --host, 0.0.0.0, --port, "8765", --no-open]
    environment:
      <<: *servers
      KG_TOKEN: ${KG_TOKEN:?put a token for the web page in .env}
    ports:
      - 127.0.0.1:8765:8765
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request; urllib.request.urlopen("http://127.0.0.1:8765/healthz")
      interval: 30s
      start_period: 30s

volumes:
  neo4j:
  redis:
