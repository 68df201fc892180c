format: 1
protocol: sentinel
duration: 24s
settings:
  quorum: 2
  down-after-milliseconds: 3000
  failover-timeout: 10000
nodes:
  m: {kind: master}
  r1: {kind: replica, protected-mode: true}
  r2: {kind: replica, protected-mode: true}
  s1: {kind: sentinel, known: [m]}
  s2: {kind: sentinel, known: [m]}
  s3: {kind: sentinel, known: [m]}
  c1: {kind: client}
script:
  - 3s kill m
