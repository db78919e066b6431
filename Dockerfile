FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/contentdb && /opt/contentdb/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11-slim
COPY --from=build /opt/contentdb /opt/contentdb
RUN useradd --uid 10001 --create-home --home-dir /data contentdb
ENV PATH=/opt/contentdb/bin:$PATH CONTENTDB_HOME=/data PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=15s --start-period=60s \
    CMD ["python", "-c", "import httpx; httpx.get('http://127.0.0.1:8000/healthz', trust_env=False).raise_for_status()"]
# A container's output is kept as a log, so it must not print a first password.
CMD ["contentdb", "serve", "--host", "0.0.0.0", "--port", "8000", "--no-admin"]
