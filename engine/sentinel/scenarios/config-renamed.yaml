format: 1
protocol: sentinel
duration: 20s
settings:
  quorum: 2
  down-after-milliseconds: 3000
  failover-timeout: 10000
nodes:
  m: {kind: master, rename-command: [config]}
  r1: {kind: replica, rename-command: [config]}
  r2: {kind: replica, rename-command: [config]}
  s1: {kind: sentinel}
  s2: {kind: sentinel}
  s3: {kind: sentinel}
  c1: {kind: client}
script:
  - 1s kill m
