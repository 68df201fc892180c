format: 1
protocol: sentinel
duration: 20s
settings:
  quorum: 2
  down-after-milliseconds: 5000
  failover-timeout: 10000
  save: [10, 100]
nodes:
  m: {kind: master}
  r1: {kind: replica}
  r2: {kind: replica}
  s1: {kind: sentinel}
  s2: {kind: sentinel}
  s3: {kind: sentinel}
  c1: {kind: client}
script:
  - 9s kill m
  - 10s restart m
