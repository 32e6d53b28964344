FROM node:22-bookworm-slim AS app
WORKDIR /src/web
COPY web/package.json web/package-lock.json web/.npmrc ./
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY openapi /src/openapi
COPY trackers /src/trackers
COPY web ./
RUN npm run build

FROM python:3.13-slim-bookworm AS server
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY trackers trackers
COPY api api
COPY --from=app /src/api/static api/static
# The app is already built, so turn off the build hook.
RUN python -m venv /opt/tablekeeper \
    && HATCH_BUILD_NO_HOOKS=true /opt/tablekeeper/bin/pip install --no-cache-dir \
        --constraint constraints.txt .

FROM python:3.13-slim-bookworm
RUN useradd --uid 10001 --user-group --no-create-home tablekeeper \
    && install -d -m 700 -o tablekeeper -g tablekeeper /data
COPY --from=server /opt/tablekeeper /opt/tablekeeper
ENV PATH=/opt/tablekeeper/bin:$PATH \
    TABLEKEEPER_DATA=/data \
    TABLEKEEPER_LOG_REQUESTS=true \
    TABLEKEEPER_PORT=8000
USER 10001:10001
VOLUME /data
EXPOSE 8000
# Avoid urllib, which would use the container's proxy settings.
HEALTHCHECK --interval=30s --timeout=10s --start-period=15s \
    CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['TABLEKEEPER_PORT'])); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
CMD ["tablekeeper", "serve"]
