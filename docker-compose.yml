# echo "POSTGRES_PASSWORD=$(openssl rand -hex 24)" > .env
# docker compose up --detach --wait
# docker compose exec app contentdb user add YOUR_NAME --role admin
#
# It needs Compose 2.24 or later. Every setting in docs/settings.md can go in .env too.
name: contentdb

services:
  app:
    build: .
    restart: unless-stopped
    stop_grace_period: 35s  # the server gives requests under way 30 s
    depends_on:
      database:
        condition: service_healthy
    env_file:
      - path: .env
        required: false
    environment:
      DATABASE_URL: ${DATABASE_URL:-postgres://contentdb@database/contentdb}
      # Apart from the URL, where some characters would need escaping.
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?put a random password in .env, as the top of docker-compose.yml shows}
    ports:
      - ${CONTENTDB_LISTEN:-127.0.0.1:8000}:8000
    volumes:
      - data:/data

  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: contentdb
      POSTGRES_DB: contentdb
      POSTGRES_PASSWORD: *password
    healthcheck:
      # Over TCP, because while it initialises, the image runs a server on its socket only.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, contentdb]
      interval: 5s
      retries: 12
    volumes:
      - database:/var/lib/postgresql/data

volumes:
  data:
  database:
