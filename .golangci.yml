version: "2"
linters:
  default: standard
  enable: [bodyclose, copyloopvar, depguard, errorlint, gocritic, intrange, misspell, nolintlint, revive, unconvert, unparam, usestdlibvars]
  settings:
    revive:
      rules:
        - name: package-comments
        - name: exported
        - name: var-naming
        - name: receiver-naming
        - name: error-strings
        - name: indent-error-flow
        - name: unused-parameter
    # Imports point one way: cmd, web, room, api, lessons, quizzes, live and explore, scenario, catalog, protocols, outcome, engine.
    depguard:
      rules:
        engine:
          list-mode: strict
          files: ["**/engine/*.go", "!$test"]
          allow: [$gostd, quorumlab/engine/internal, quorumlab/engine/text, quorumlab/engine/setting, quorumlab/engine/view]
        snapshot:
          list-mode: strict
          files: ["**/engine/internal/snapshot/*.go"]
          allow: [$gostd]
        review:
          list-mode: strict
          files: ["**/engine/review/*.go", "!$test"]
          allow: [$gostd, quorumlab/engine$, quorumlab/engine/text, quorumlab/engine/setting]
        # Any folder of engine that is not named here holds a protocol. The catalog's test keeps protocols from importing each other.
        protocols:
          list-mode: strict
          files:
            - "**/engine/*/**"
            - "!**/engine/{catalog,enginetest,explore,figure,internal,live,outcome,review,scenario,setting,story,text,view}/**"
            - "!$test"
          allow: [$gostd, quorumlab/engine, go.yaml.in/yaml/v3]
          deny:
            - {pkg: quorumlab/engine/catalog, desc: the catalog imports the protocols}
            - {pkg: quorumlab/engine/enginetest, desc: only tests import it}
            - {pkg: quorumlab/engine/explore, desc: a protocol does not know who plays it}
            - {pkg: quorumlab/engine/internal, desc: a protocol uses the engine's own names}
            - {pkg: quorumlab/engine/figure, desc: a protocol does not know who draws it}
            - {pkg: quorumlab/engine/story, desc: a protocol does not know who tells it}
            - {pkg: quorumlab/engine/live, desc: a protocol does not know who plays it}
            - {pkg: quorumlab/engine/scenario, desc: a protocol reads no scenario file}
        outcome:
          list-mode: strict
          files: ["**/engine/outcome/*.go", "!$test"]
          allow: [$gostd, quorumlab/engine$, quorumlab/engine/text, quorumlab/engine/setting, quorumlab/engine/view]
        story:
          list-mode: strict
          files: ["**/engine/story/*.go", "**/engine/figure/*.go", "!$test"]
          allow: [$gostd, quorumlab/engine$, quorumlab/engine/text, quorumlab/engine/setting, quorumlab/engine/view, quorumlab/engine/outcome, quorumlab/engine/story, quorumlab/engine/figure/canvas]
        scenario:
          list-mode: strict
          files: ["**/engine/scenario/*.go", "!$test"]
          allow: [$gostd, quorumlab/engine$, quorumlab/engine/text, quorumlab/engine/setting, quorumlab/engine/view, go.yaml.in/yaml/v3]
        players:
          list-mode: strict
          files: ["**/engine/live/*.go", "**/engine/explore/*.go", "!$test"]
          allow: [$gostd, quorumlab/engine$, quorumlab/engine/text, quorumlab/engine/setting, quorumlab/engine/view, quorumlab/engine/outcome, quorumlab/engine/review, quorumlab/engine/scenario, quorumlab/engine/story, quorumlab/engine/figure, golang.org/x/sync]
        experiments:
          list-mode: strict
          files: ["**/engine/explore/*/*.go", "!**/exploretest/*.go", "!$test"]
          allow: [$gostd, quorumlab/engine$, quorumlab/engine/text, quorumlab/engine/setting, quorumlab/engine/view, quorumlab/engine/outcome, quorumlab/engine/review, quorumlab/engine/scenario, quorumlab/engine/explore$, quorumlab/engine/explore/measure]
        quizzes:
          files: ["**/quizzes/*.go", "!$test"]
          deny:
            - {pkg: quorumlab/lessons$, desc: lessons import quizzes}
            - {pkg: quorumlab/web, desc: content knows no server}
        lessons:
          files: ["**/lessons/*.go", "!$test"]
          deny:
            - {pkg: quorumlab/web, desc: content knows no server}
        api:
          list-mode: lax
          files: ["**/web/api/*.go", "**/web/api/*/*.go", "!$test"]
          allow: [quorumlab/web/api/]
          deny:
            - {pkg: net/http, desc: the api knows no transport}
            - {pkg: quorumlab/engine/figure/render, desc: its fonts would weigh on the WebAssembly}
            - {pkg: quorumlab/web, desc: web imports api}
        limit:
          list-mode: strict
          files: ["**/web/limit/*.go", "!$test"]
          allow: [$gostd, quorumlab/engine/text, quorumlab/web/api$, golang.org/x/sync, golang.org/x/time]
        room:
          files: ["**/web/room/*.go", "!$test"]
          deny:
            - {pkg: net/http, desc: a room knows no transport}
            - {pkg: quorumlab/web$, desc: web imports room}
            - {pkg: quorumlab/web/templates, desc: templates import room}
        no-protocol-names:
          files: ["**/web/**/*.go", "**/web/*.go", "**/lessons/*.go", "**/quizzes/*.go", "!**/cmd/web/*.go", "!$test"]
          list-mode: lax
          allow: [quorumlab/engine/explore, quorumlab/engine/figure, quorumlab/engine/story, quorumlab/engine/live, quorumlab/engine/outcome, quorumlab/engine/review, quorumlab/engine/scenario, quorumlab/engine/setting, quorumlab/engine/text, quorumlab/engine/view]
          deny:
            - {pkg: quorumlab/engine/, desc: "only the catalog names a protocol, and cmd hands the protocols down"}
  exclusions:
    rules:
      # The product's owner fixed this import path; one adapter file uses it.
      - {path: "(web|tools/load)/(socket|socket_test|socket_client_test|classroom_socket_test|classroom_large_bench_test)\\.go", linters: [staticcheck], text: SA1019}
    presets: [std-error-handling]
    paths: [node_modules]
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [quorumlab]
