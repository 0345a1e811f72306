# Two servers on PostgreSQL and Redis, behind nginx with TLS. docs/hosting.md says what to put in .env.
x-postern: &postern
  build: .
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://postern@postgres/postern
    PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    REDIS_URL: redis://redis:6379
    PUBLIC_URL: ${PUBLIC_URL:?set PUBLIC_URL in .env}
    TRUST_PROXY: "1"
    GAMES: ${GAMES:-}
    KEEP_FINISHED_DAYS: ${KEEP_FINISHED_DAYS:-}
    SITE_NAME: ${SITE_NAME:-}
    ACCESS: ${ACCESS:-}
    SMTP_URL: ${SMTP_URL:-}
    MAIL_FROM: ${MAIL_FROM:-}
    NOTICE_HOSTS: ${NOTICE_HOSTS:-}
    NOTICE_DELAY_S: ${NOTICE_DELAY_S:-}
    METRICS_TOKEN: ${METRICS_TOKEN:-}
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  postern-1: *postern
  postern-2: *postern

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: postern
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=postern]
      interval: 3s
      retries: 20

  backups:
    image: postgres:17
    restart: unless-stopped
    init: true
    entrypoint: [sh, -c, "while :; do sh /daily-dump.sh /backups; sleep 600; done"]
    environment:
      PGHOST: postgres
      PGUSER: postern
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
      BACKUP_DAYS: ${BACKUP_DAYS:-7}
    volumes:
      - ./deploy/daily-dump.sh:/daily-dump.sh:ro
      - backups:/backups
    depends_on:
      postgres: { condition: service_healthy }

  # Redis holds only who owns which match, so it saves nothing.
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, "", --appendonly, "no"]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 3s

  nginx:
    image: nginx:1.28
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
      - ./deploy/site:/etc/nginx/site:ro
      - ${TLS_DIR:-./deploy/tls}:/etc/nginx/tls:ro
    depends_on: [postern-1, postern-2]

volumes:
  postgres:
  backups:

# Without IPv6 here, Docker passes every IPv6 visitor on under one address, and they would all share its limits.
networks:
  default:
    enable_ipv6: true
