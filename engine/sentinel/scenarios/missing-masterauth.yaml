format: 1
protocol: sentinel
duration: 30s
settings:
  quorum: 2
  down-after-milliseconds: 3000
  failover-timeout: 10000
nodes:
  m: {kind: master, requirepass: A}
  r1: {kind: replica, requirepass: A, masterauth: A}
  r2: {kind: replica, requirepass: A, masterauth: A}
  s1: {kind: sentinel, auth-pass: A}
  s2: {kind: sentinel, auth-pass: A}
  s3: {kind: sentinel, auth-pass: A}
  c1: {kind: client}
script:
  - 1s kill m
  - 8s restart m
