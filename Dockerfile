ARG GO_IMAGE=golang:1.26
FROM ${GO_IMAGE} AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION
RUN go run ./tools/wasm && CGO_ENABLED=0 go build -tags site -trimpath -ldflags="-s -w -X main.release=${VERSION}" -o /quorumlab ./cmd/web
RUN go run ./tools/notices "linux/$(go env GOARCH)" ./cmd/web > /THIRD-PARTY.txt
# The final image has no mkdir, so the volume's directory is made here.
WORKDIR /data

FROM scratch
COPY --from=build /quorumlab /THIRD-PARTY.txt /
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
ENV ADDR=:8080 QUORUMLAB_DATA=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s CMD ["/quorumlab", "health"]
ENTRYPOINT ["/quorumlab"]
