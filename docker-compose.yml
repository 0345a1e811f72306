# One server, with SQLite on a volume. docs/hosting.md has the rest.
services:
  postern:
    build: .
    restart: unless-stopped
    ports:
      - "${POSTERN_PORT:-2567}:2567"
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-}
      TRUST_PROXY: ${TRUST_PROXY:-}
      GAMES: ${GAMES:-}
      KEEP_FINISHED_DAYS: ${KEEP_FINISHED_DAYS:-}
      SITE_NAME: ${SITE_NAME:-}
      ACCESS: ${ACCESS:-}
      SMTP_URL: ${SMTP_URL:-}
      MAIL_FROM: ${MAIL_FROM:-}
      NOTICE_HOSTS: ${NOTICE_HOSTS:-}
      NOTICE_DELAY_S: ${NOTICE_DELAY_S:-}
      BACKUP_DAYS: ${BACKUP_DAYS:-7}
      METRICS_TOKEN: ${METRICS_TOKEN:-}
    volumes:
      - data:/data

volumes:
  data:

# Without IPv6 here, Docker passes every IPv6 visitor on under one address, and they would all share its limits.
networks:
  default:
    enable_ipv6: true
