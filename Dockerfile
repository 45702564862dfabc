# The hub, with the app that it serves. docs/hub.md says how to run it.

FROM node:24-slim AS build
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
# No package needs its install script, and this project's own would build before the source is here.
RUN npm ci --include=dev --ignore-scripts
COPY . .
# The command is bundled with every library but libsql, so only that one stays.
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-slim
WORKDIR /app
COPY --from=build /source/package.json ./
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/build build
COPY --from=build /source/dist dist

# 1000 is the base image's "node" user. It can write to /data, but not to the app.
RUN mkdir -m 700 /data && chown 1000:1000 /data
USER 1000:1000
VOLUME /data

ENV PORT=4174
EXPOSE 4174
HEALTHCHECK --interval=30s --timeout=10s --start-period=20s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"]

# Node runs without a shell or npm in front, so that SIGTERM reaches it. Arguments to `docker run` are added as flags.
ENTRYPOINT ["node", "dist/cli.js", "hub", "--host", "0.0.0.0", "--data", "/data"]
