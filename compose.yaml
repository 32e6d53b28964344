# Settings belong in .env. They are required, so an upgrade cannot make a private server public.
services:
  tablekeeper:
    build: .
    restart: unless-stopped
    ports:
      - "${TABLEKEEPER_PORT:?Put it in .env, as docs/hosting.md shows}:8000"
    environment:
      TABLEKEEPER_KEY: "${TABLEKEEPER_KEY?Put it in .env, empty for no key}"
      # Caddy's address below. Only its forwarded headers are trusted.
      TABLEKEEPER_PROXY: 172.29.87.200
      TABLEKEEPER_REDIS: redis://redis:6379/0
      TABLEKEEPER_URL: "${TABLEKEEPER_URL:-}"
      TABLEKEEPER_WORKERS: "${TABLEKEEPER_WORKERS:-2}"
    networks: [front, store]
    depends_on:
      redis:
        condition: service_healthy
    logging: &rotated
      driver: local

  # Started only with `--profile https`.
  caddy:
    image: caddy:2-alpine
    profiles: [https]
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      TABLEKEEPER_DOMAIN: "${TABLEKEEPER_DOMAIN:-}"
      TABLEKEEPER_UPSTREAM: tablekeeper:8000
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      front:
        ipv4_address: 172.29.87.200
    logging: *rotated

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # A move is on disk before it is acknowledged, and no game is dropped to free memory.
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - games:/data
    networks: [store]
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 5s
      start_period: 60s

networks:
  front:
    ipam:
      config:
        - subnet: 172.29.87.0/24
  # Redis has no password, so only Tablekeeper may reach it.
  store:
    internal: true

volumes:
  certificates:
  games:
    # The default name includes the folder's, so a moved checkout would have no games.
    name: tablekeeper-games
