# Built in the folder that tools/release/build writes, which adds bin/ and rootfs/.
FROM scratch
ARG TARGETARCH

# A copy over Samba can lose file modes.
COPY --chmod=755 rootfs/ /
COPY --chmod=755 bin/${TARGETARCH}/ /usr/bin/

# There is no USER: the Supervisor's options file is readable by root alone.
ENV IRIS_OPTIONS_FILE=/data/options.json \
    IRIS_LISTEN=0.0.0.0:8099 \
    IRIS_DATA_DIR=/data \
    IRIS_CONFIG_DIR=/config

HEALTHCHECK --start-period=60s --timeout=10s CMD ["/usr/bin/iris-narrator", "health"]
ENTRYPOINT ["/usr/bin/iris-narrator"]
