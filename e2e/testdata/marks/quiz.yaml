format: 1
questions:
  syntax:
    single: right
  thirds:
    multiple: [a, b, c]
  negative:
    number: 0 - 2.5
    tolerance: 0.1
    mistakes: { sign: 2.5, lucky: 0 - 2.5 }
  any-follower:
    run: { protocol: bully, nodes: 3, duration: 100ms, settings: { starter: n3 } }
    start: 50ms
    node: up - leader
  everyone:
    run: { protocol: bully, nodes: 3, duration: 100ms }
    node: all
  eleven:
    run: { protocol: bully, nodes: 12, duration: 100ms }
    nodes: all - n1
  few:
    draw: { n: 1..3 }
    number: $n * 2
