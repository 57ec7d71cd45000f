# Doedle behind Caddy, with HTTPS. Put DOEDLE_DOMAIN=your.host.name into a file .env beside this
# one, and run: docker compose up -d --build
name: doedle

x-service: &service
  restart: unless-stopped
  # Docker's usual driver never deletes a line. This one rotates its files.
  logging:
    driver: local

services:
  doedle:
    <<: *service
    build: .
    environment:
      DOEDLE_TRUST_PROXY: "true"
      # Each of these is passed on from .env, if it is set there.
      DOEDLE_CONTACT:
      DOEDLE_CREATOR_KEY:
      DOEDLE_MAX_STORAGE:
      DOEDLE_KEEP_DAYS:
      DOEDLE_HOMEWORK_DAYS:
      DOEDLE_MAX_ROOMS:
      DOEDLE_METRICS:
      DOEDLE_LOG_LEVEL:
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - data:/app/data

  caddy:
    <<: *service
    image: caddy:2
    # Behind a published port, all IPv6 visitors would have one address, and share its limits.
    network_mode: host
    environment:
      DOEDLE_DOMAIN: ${DOEDLE_DOMAIN:?put DOEDLE_DOMAIN=your.host.name into the file .env}
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
