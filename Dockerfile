# npm keeps a development package that is also an optional peer of another, so image:prune first takes them off the list.
FROM node:24-slim AS build
WORKDIR /app
COPY . .
RUN npm run image:build
RUN npm run image:prune

FROM node:24-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE /app/CREDITS.md ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN ln -s /app/dist/server/cli/main.js /usr/local/bin/postern && install -d -m 700 -o node -g node /data
ENV NODE_ENV=production DATA_DIR=/data PORT=2567
USER node
VOLUME /data
EXPOSE 2567
HEALTHCHECK --interval=15s --timeout=5s --start-period=20s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]
CMD ["node", "dist/server/cli/main.js", "serve"]
