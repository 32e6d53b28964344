services:
  tablekeeper:
    build: .
    restart: unless-stopped
    ports:
      - "${TABLEKEEPER_PORT:-8000}:8000"
    environment:
      TABLEKEEPER_REDIS: redis://redis:6379/0
      TABLEKEEPER_URL: "${TABLEKEEPER_URL:-}"
      TABLEKEEPER_WORKERS: "${TABLEKEEPER_WORKERS:-2}"
    networks: [default, store]
    depends_on:
      redis:
        condition: service_healthy

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # A move is on disk before it is acknowledged, and no game is dropped to make room.
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - games:/data
    networks: [store]
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 5s
      start_period: 60s

networks:
  # Redis has no password, so only Tablekeeper may reach it.
  store:
    internal: true

volumes:
  games:
    # Otherwise named for the folder, and a checkout that was moved would start with no games.
    name: tablekeeper-games
