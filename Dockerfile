FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN mkdir /packed && npm pack --pack-destination /packed \
  && npm install --global --prefix /opt/parlor /packed/parlor-*.tgz

FROM node:24-bookworm-slim
COPY --from=build /opt/parlor /opt/parlor
RUN install -d -o node -g node -m 0700 /data
ENV PATH=/opt/parlor/bin:$PATH PARLOR_HOME=/data PARLOR_HOST=0.0.0.0 PORT=3000
USER 1000:1000
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["parlor-server"]
