format: 1
protocol: sentinel
settings: {quorum: 2, down-after-milliseconds: 5000, failover-timeout: 60000}
nodes:
  m: {kind: master, host: alpha}
  r1: {kind: replica, host: beta}
  s1: {kind: sentinel, host: alpha}
  s2: {kind: sentinel, host: alpha}
  s3: {kind: sentinel, host: beta}
  c1: {kind: client}
