format: 1
protocol: sentinel
settings: {quorum: 2, down-after-milliseconds: 5000, failover-timeout: 60000}
nodes:
  m: {kind: master, host: alpha}
  r1: {kind: replica, host: beta}
  r2: {kind: replica, host: gamma}
  s1: {kind: sentinel, host: alpha}
  s2: {kind: sentinel, host: beta}
  s3: {kind: sentinel, host: gamma}
  c1: {kind: client, host: alpha}
  c2: {kind: client, host: beta, sentinels: [s2, s3, s1]}
