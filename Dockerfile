FROM node:26-slim AS build
WORKDIR /app
COPY . .
RUN npm ci --include=dev --ignore-scripts
RUN npm run build
RUN npm prune --omit=dev --ignore-scripts

FROM node:26-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE /app/NOTICE.md ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN mkdir data && chown node data
RUN chmod +x dist/cli.js && ln -s /app/dist/cli.js /usr/local/bin/doedle
USER node
ENV DOEDLE_HOST=0.0.0.0
VOLUME /app/data
EXPOSE 3000
ENTRYPOINT ["node", "dist/cli.js"]
