FROM python:3.13 AS build
COPY pyproject.toml setup.py README.md LICENSE /source/
COPY src /source/src
RUN python -m venv /opt/parlour && /opt/parlour/bin/pip install --no-cache-dir "/source[postgres]"

FROM python:3.13-slim
COPY --from=build /opt/parlour /opt/parlour
RUN useradd --system parlour && install -d -o parlour /data
USER parlour
ENV PATH=/opt/parlour/bin:$PATH PARLOUR_DATABASE=sqlite:////data/tables.db
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/health')"]
ENTRYPOINT ["parlour", "serve", "--host", "0.0.0.0"]
