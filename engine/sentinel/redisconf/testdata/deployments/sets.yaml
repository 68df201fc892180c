# Sets of configuration files for three machines, 192.0.2.1 to 192.0.2.3, each with a data node and a sentinel.
# The files beside this one say what real servers did on them. docs/fidelity/sentinel.md gives the method.
#
#   like    the earlier set whose files it starts from; by default the first
#   lines   what it adds to d1, d2, d3 (all: data), to s1, s2, s3 (all: sentinels), or to a file by its name.
#           "OLD => NEW" replaces text instead. $self is the machine's address.
#   fault   kill (the default), return or restart
#   writes, wait, late   before a restart: how many writes, how long a pause, and the machine whose data node starts in it
#   answer  for a set that its files cannot decide: the choice that the report must offer, and that is the true one
#   unmodelled   events in which the model is known to differ from real servers here
#
# The client asks for the master "shop" on 26379 or 26380, and speaks TLS on 6380 and 26380. It logs in as the
# default user with example-a, example-b or example-c, or as app with example-app.

- name: control
  lines:
    data: [bind $self, protected-mode no]
    d2 d3: [replicaof 192.0.2.1 6379]
    d2: [replica-priority 10]
    sentinels:
      - bind $self
      - port 26379
      - sentinel monitor shop 192.0.2.1 6379 2
      - sentinel down-after-milliseconds shop 2000
      - sentinel failover-timeout shop 6000

# Passwords of data nodes
- {name: auth-pass-missing, lines: {data: [requirepass example-a, masterauth example-a]}}
- {name: auth-all-right, like: auth-pass-missing, fault: return, lines: {sentinels: [sentinel auth-pass shop example-a]}}
- {name: masterauth-missing-on-master, like: auth-all-right, fault: return, lines: {d1: [masterauth example-a =>]}}
- {name: masterauth-missing-on-replicas, like: auth-all-right, lines: {d2 d3: [masterauth example-a =>]}}
- {name: masterauth-missing-on-best, like: auth-all-right, lines: {d2: [masterauth example-a =>]}}
- {name: masterauth-wrong, like: auth-all-right, lines: {d2 d3: [masterauth example-a => masterauth example-b]}}
- {name: masterauth-needless, lines: {data: [masterauth example-a]}}
- {name: masterauth-needless-on-master, fault: return, lines: {d1: [masterauth example-a]}}
- {name: masterauth-needless-with-default-user, like: masterauth-needless, lines: {data: [masteruser default]}}
- {name: auth-pass-wrong, like: auth-all-right, lines: {sentinels: [example-a => example-b]}}
- {name: auth-pass-wrong-in-one, like: auth-all-right, lines: {s3: [example-a => example-b]}}
- {name: auth-pass-wrong-in-two, like: auth-all-right, lines: {s2 s3: [example-a => example-b]}}
- {name: auth-pass-wrong-in-two-quorum-1, like: auth-pass-wrong-in-two, lines: {sentinels: [6379 2 => 6379 1]}}
- {name: auth-pass-needless, lines: {sentinels: [sentinel auth-pass shop example-a]}}
- {name: requirepass-on-master-only, like: auth-all-right, lines: {d2 d3: [requirepass example-a =>]}}
- {name: requirepass-on-replicas-only, lines: {d2 d3: [requirepass example-a]}}
- {name: requirepass-differs-on-best, like: auth-all-right, lines: {d2: [requirepass example-a => requirepass example-b]}}
- {name: requirepass-emptied, like: auth-pass-missing, lines: {data: ['requirepass ""', 'masterauth ""']}}

# ACL users
- name: acl-complete
  like: auth-pass-missing
  lines:
    data:
      - >-
        user watcher on >example-w allchannels +multi +slaveof +ping +exec +subscribe +config|rewrite +role +publish +info
        +client|setname +client|kill +script|kill
    sentinels: [sentinel auth-user shop watcher, sentinel auth-pass shop example-w]
- {name: acl-no-slaveof, like: acl-complete, lines: {data: [+slaveof =>]}}
- {name: acl-replicaof-for-slaveof, like: acl-complete, lines: {data: [+slaveof => +replicaof]}}
- {name: acl-no-slaveof-on-best, like: acl-complete, lines: {d2: [+slaveof =>]}}
- {name: acl-no-slaveof-on-other, like: acl-complete, lines: {d3: [+slaveof =>]}}
- {name: acl-no-multi, like: acl-complete, lines: {data: [+multi =>]}}
- {name: acl-no-exec, like: acl-complete, lines: {data: [+exec =>]}}
- name: acl-no-ping
  like: acl-complete
  lines: {data: [+ping =>], sentinels: [sentinel known-replica shop 192.0.2.2 6379, sentinel known-replica shop 192.0.2.3 6379]}
- {name: acl-no-info, like: acl-complete, lines: {data: [+info =>]}}
- {name: acl-no-publish, like: acl-complete, lines: {data: [+publish =>]}}
- {name: acl-no-subscribe, like: acl-complete, lines: {data: [+subscribe =>]}}
- {name: acl-no-config, like: acl-complete, lines: {data: [+config|rewrite =>]}}
- {name: acl-no-client-kill, like: acl-complete, lines: {data: [+client|kill =>]}}
- {name: acl-no-extras, like: acl-complete, lines: {data: [+role =>, +client|setname =>, +script|kill =>]}}
- {name: acl-no-channel, like: acl-complete, lines: {data: [allchannels =>]}}
- {name: acl-no-channel-on-master, like: acl-complete, lines: {d1: [allchannels =>]}}
- {name: acl-hello-channel, like: acl-complete, lines: {data: ["allchannels => &__sentinel__:hello"]}}
- {name: acl-channel-pattern, like: acl-complete, lines: {data: ["allchannels => &__sentinel__:*"]}}
- {name: acl-other-channel, like: acl-complete, lines: {data: ["allchannels => &orders:*"]}}
- {name: acl-channels-by-default, like: acl-no-channel, lines: {data: [acl-pubsub-default allchannels]}}
- {name: acl-user-off, like: acl-complete, lines: {data: [watcher on => watcher off]}}
- {name: acl-auth-user-missing, like: acl-complete, lines: {sentinels: [sentinel auth-user shop watcher =>]}}
- {name: acl-hashed, like: acl-complete, lines: {data: [">example-w => #8bc6e37616b795105d04b45123cc5d53a18b049939b6a29574ffcb55436c7c89"]}}
- {name: acl-hashed-wrong, like: acl-hashed, lines: {sentinels: [example-w => example-x]}}
- name: acl-all
  like: auth-pass-missing
  lines:
    data: ["user watcher on >example-w ~* &* +@all"]
    sentinels: [sentinel auth-user shop watcher, sentinel auth-pass shop example-w]
- {name: acl-all-but-dangerous, like: acl-all, lines: {data: [+@all => +@all -@dangerous]}}
- {name: acl-all-but-admin, like: acl-all, lines: {data: [+@all => +@all -@admin]}}
- {name: acl-all-but-write, like: acl-all, lines: {data: [+@all => +@all -@write]}}
- {name: acl-categories, like: acl-all, lines: {data: [+@all => +@admin +@pubsub +@connection +@transaction +info]}}
- name: acl-default-off
  lines:
    data:
      - user default off
      - "user app on >example-app ~* &* +@all"
      - "user watcher on >example-w &* +@all"
      - user copier on >example-r +psync +replconf +ping
      - masteruser copier
      - masterauth example-r
    sentinels: [sentinel auth-user shop watcher, sentinel auth-pass shop example-w]
  fault: return
- {name: masteruser-missing, like: acl-default-off, lines: {data: [masteruser copier =>]}}
- {name: masteruser-no-psync, like: acl-default-off, lines: {data: [+psync =>]}}
- {name: masteruser-sync-for-psync, like: acl-default-off, lines: {data: [+psync => +sync]}}
- {name: masteruser-no-replconf, unmodelled: [+sdown slave], like: acl-default-off, lines: {data: [+replconf =>]}}
- {name: masteruser-no-ping, like: acl-default-off, lines: {data: [+ping =>]}}
- {name: acl-default-overrides-requirepass, like: auth-all-right, lines: {data: ["user default on >example-b ~* &* +@all"]}}
- {name: acl-default-without-channels, lines: {data: ["user default on nopass ~* +@all"]}}

# Renamed commands
- {name: rename-config-away, lines: {data: ['rename-command CONFIG ""']}}
- {name: rename-config-away-on-best, lines: {d2: ['rename-command CONFIG ""']}}
- {name: rename-config-away-on-master, fault: return, lines: {d1: ['rename-command CONFIG ""']}}
- {name: rename-config-word, lines: {data: [rename-command CONFIG SETUP]}}
- {name: rename-config-word-sentinels-told, like: rename-config-word, lines: {sentinels: [sentinel rename-command shop CONFIG SETUP]}}
- {name: rename-config-only-sentinels-told, lines: {sentinels: [sentinel rename-command shop CONFIG SETUP]}}
- {name: rename-flushall-away, lines: {data: ['rename-command FLUSHALL ""']}}
- {name: rename-info-away-on-master, lines: {d1: ['rename-command INFO ""']}}
- {name: rename-subscribe-away-on-best, lines: {d2: ['rename-command SUBSCRIBE ""']}}
- {name: rename-slaveof-away, lines: {data: ['rename-command SLAVEOF ""']}}
- {name: rename-slaveof-away-told-replicaof, like: rename-slaveof-away, lines: {sentinels: [sentinel rename-command shop SLAVEOF REPLICAOF]}}
- {name: rename-replicaof-away, lines: {data: ['rename-command REPLICAOF ""']}}
- {name: rename-client-away, lines: {data: ['rename-command CLIENT ""']}}
- {name: rename-multi-away, lines: {data: ['rename-command MULTI ""']}}
- {name: rename-multi-and-config-away, like: rename-multi-away, lines: {data: ['rename-command CONFIG ""']}}
- {name: rename-exec-away, unmodelled: [+sdown slave], lines: {data: ['rename-command EXEC ""']}}
- {name: rename-info-word, lines: {data: [rename-command INFO FACTS]}}
- {name: rename-info-word-sentinels-told, like: rename-info-word, lines: {sentinels: [sentinel rename-command shop INFO FACTS]}}
- {name: rename-ping-away, lines: {data: ['rename-command PING ""']}}
- {name: rename-ping-word-sentinels-told, lines: {data: [rename-command PING KNOCK], sentinels: [sentinel rename-command shop PING KNOCK]}}
- {name: rename-publish-away, lines: {data: ['rename-command PUBLISH ""']}}
- {name: rename-publish-word-sentinels-told, lines: {data: [rename-command PUBLISH TELL], sentinels: [sentinel rename-command shop PUBLISH TELL]}}
- {name: rename-subscribe-away, lines: {data: ['rename-command SUBSCRIBE ""']}}
- {name: rename-psync-away, lines: {data: ['rename-command PSYNC ""']}}
- {name: rename-sync-away, lines: {data: ['rename-command SYNC ""']}}
- {name: rename-psync-and-sync-away, like: rename-psync-away, lines: {data: ['rename-command SYNC ""']}}
- {name: rename-replconf-away, unmodelled: [+sdown slave], lines: {data: ['rename-command REPLCONF ""']}}
- {name: rename-auth-word-sentinels-told, like: auth-all-right, lines: {data: [rename-command AUTH LOGIN], sentinels: [sentinel rename-command shop AUTH LOGIN]}}

# Between sentinels
- {name: sentinel-passwords-same, lines: {sentinels: [requirepass example-a]}}
- {name: sentinel-passwords-differ, lines: {s1: [requirepass example-a], s2: [requirepass example-b], s3: [requirepass example-c]}}
- {name: sentinel-password-differs-in-one, like: sentinel-passwords-same, lines: {s3: [example-a => example-b]}}
- {name: sentinel-password-in-one, lines: {s3: [requirepass example-a]}}
- {name: sentinel-pass-wrong, like: sentinel-passwords-same, lines: {sentinels: [sentinel sentinel-pass example-b]}}
- {name: sentinel-acl-untold, lines: {sentinels: [user default off, "user app on >example-app &* +@all"]}}
- {name: sentinel-acl-told, like: sentinel-acl-untold, lines: {sentinels: [sentinel sentinel-user app, sentinel sentinel-pass example-app]}}
- {name: sentinel-passwords-differ-quorum-1, like: sentinel-passwords-differ, lines: {sentinels: [6379 2 => 6379 1]}}
- {name: sentinel-acl-no-publish, like: sentinel-acl-told, lines: {sentinels: [+@all => +@all -publish]}}
- {name: sentinel-acl-no-ping, like: sentinel-acl-told, lines: {sentinels: [+@all => +@all -ping]}}
- {name: sentinel-acl-no-votes, like: sentinel-acl-told, lines: {sentinels: [+@all => +@all -sentinel|is-master-down-by-addr]}}
- {name: sentinel-password-in-default-user, lines: {sentinels: ["user default on >example-a &* +@all"]}}
- {name: sentinels-protected, lines: {sentinels: [protected-mode yes]}}
- {name: sentinels-protected-with-password, like: sentinel-passwords-same, lines: {sentinels: [protected-mode yes]}}
- {name: sentinels-on-loopback, lines: {sentinels: [bind $self => bind 127.0.0.1]}}
- {name: one-sentinel-on-loopback, lines: {s3: [bind $self => bind 127.0.0.1]}}
- {name: sentinels-announce-own, lines: {sentinels: [sentinel announce-ip $self]}}
- name: sentinels-announce-nobody
  answer: unreachable
  lines: {s1: [sentinel announce-ip 192.0.2.97], s2: [sentinel announce-ip 192.0.2.98], s3: [sentinel announce-ip 192.0.2.99]}
- {name: one-sentinel-announces-nobody, answer: unreachable, lines: {s3: [sentinel announce-ip 192.0.2.99]}}
- {name: sentinels-announce-wrong-port, answer: unreachable, lines: {sentinels: [sentinel announce-port 26999]}}

# Addresses
- {name: protected-by-default, lines: {data: [protected-mode no =>]}}
- {name: protected-with-password, like: auth-all-right, lines: {data: [protected-mode no =>]}}
- {name: protected-replicas, lines: {d2 d3: [protected-mode no => protected-mode yes]}}
- {name: protected-best, lines: {d2: [protected-mode no => protected-mode yes]}}
- {name: bind-any, lines: {data: [bind $self => bind 0.0.0.0]}}
- {name: bind-replicas-loopback, lines: {d2 d3: [bind $self => bind 127.0.0.1]}}
- {name: bind-master-loopback, lines: {d1: [bind $self => bind 127.0.0.1]}}
- {name: bind-loopback-first, lines: {data sentinels: [bind $self => bind 127.0.0.1 $self]}}
- {name: announce-ip-own, lines: {d2 d3: [replica-announce-ip $self]}}
- {name: announce-ip-nobody, answer: unreachable, lines: {d2: [replica-announce-ip 192.0.2.98], d3: [replica-announce-ip 192.0.2.99]}}
- {name: announce-port-wrong, answer: unreachable, lines: {d2 d3: [replica-announce-port 6999]}}
- {name: replicas-unannounced, lines: {d2 d3: [replica-announced no]}}
- {name: monitor-loopback-on-master, unmodelled: [+sentinel-address-switch], lines: {data: [bind $self => bind $self 127.0.0.1], s1: [shop 192.0.2.1 => shop 127.0.0.1]}}
- name: monitor-loopback-beside-master
  unmodelled: [+sentinel-address-switch]
  like: monitor-loopback-on-master
  lines: {s1: [shop 127.0.0.1 => shop 192.0.2.1], s3: [shop 192.0.2.1 => shop 127.0.0.1]}
- name: monitor-loopback-everywhere
  like: monitor-loopback-on-master
  unmodelled: [+sentinel-address-switch, +sdown sentinel, +odown master, -failover-abort-no-good-slave, -failover-abort-not-elected]
  lines: {s2 s3: [shop 192.0.2.1 => shop 127.0.0.1]}

# TLS
- name: tls
  lines:
    data sentinels: [tls-cert-file ../tls.crt, tls-key-file ../tls.key, tls-ca-cert-file ../tls.crt, tls-replication yes]
    data: [port 0, tls-port 6380]
    d2 d3 sentinels: [192.0.2.1 6379 => 192.0.2.1 6380]
    sentinels:
      - port 26379 => port 0
      - tls-port 26380
      - sentinel known-replica shop 192.0.2.2 6380
      - sentinel known-replica shop 192.0.2.3 6380
- {name: tls-sentinels-without-tls-replication, like: tls, lines: {sentinels: [tls-replication yes =>]}}
- {name: tls-replicas-without-tls-replication, like: tls, lines: {d2 d3: [tls-replication yes =>]}}
- name: tls-unlisted-replicas-without-tls-replication
  like: tls-replicas-without-tls-replication
  lines: {sentinels: [sentinel known-replica shop 192.0.2.2 6380 =>, sentinel known-replica shop 192.0.2.3 6380 =>]}
- {name: tls-master-without-tls-replication, like: tls, fault: return, lines: {d1: [tls-replication yes =>]}}
- {name: tls-both-ports, like: tls, lines: {data: [port 0 => port 6379], sentinels: [port 0 => port 26379]}}
- {name: tls-sentinels-listen-plain, like: tls, lines: {sentinels: [port 0 => port 26379, tls-port 26380 =>]}}
- name: tls-port-unused
  lines: {data: [tls-port 6380, tls-cert-file ../tls.crt, tls-key-file ../tls.key, tls-ca-cert-file ../tls.crt]}
- {name: tls-replication-to-plain-port, like: tls-port-unused, lines: {data: [tls-replication yes]}}
- {name: tls-replicas-plain-sentinels, like: tls-replication-to-plain-port, lines: {d2 d3: [192.0.2.1 6379 => 192.0.2.1 6380]}}

# Who is who
- {name: myid-all-same, lines: {sentinels: [sentinel myid aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa]}}
- name: myid-distinct
  lines:
    s1: [sentinel myid aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa]
    s2: [sentinel myid bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb]
    s3: [sentinel myid cccccccccccccccccccccccccccccccccccccccc]
- name: myid-in-two-quorum-3
  like: myid-distinct
  lines: {s2: [bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb => aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa], sentinels: [6379 2 => 6379 3]}
- name: peers-known
  like: myid-distinct
  lines:
    s2 s3: [sentinel known-sentinel shop 192.0.2.1 26379 aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa]
    s1 s3: [sentinel known-sentinel shop 192.0.2.2 26379 bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb]
    s1 s2: [sentinel known-sentinel shop 192.0.2.3 26379 cccccccccccccccccccccccccccccccccccccccc]
    sentinels: [sentinel known-replica shop 192.0.2.2 6379, sentinel known-replica shop 192.0.2.3 6379]
- {name: peers-known-no-subscribe, like: peers-known, lines: {data: ['rename-command SUBSCRIBE ""']}}
- {name: peers-known-no-publish, like: peers-known, lines: {data: ['rename-command PUBLISH ""']}}
- {name: peers-known-no-channel, like: peers-known, lines: {data: ["user default on nopass ~* +@all"]}}
- {name: peers-known-no-replconf, unmodelled: [+sdown slave], like: peers-known, lines: {data: ['rename-command REPLCONF ""']}}
- {name: peers-known-no-info-on-master, like: peers-known, lines: {d1: ['rename-command INFO ""']}}
- {name: peers-known-no-masterauth, like: peers-known, lines: {data: [requirepass example-a], sentinels: [sentinel auth-pass shop example-a]}}
- {name: peers-known-no-replicaof, like: peers-known, lines: {d2 d3: [replicaof 192.0.2.1 6379 =>]}}
- {name: peers-known-chain, like: peers-known, lines: {d2: [replicaof 192.0.2.1 => replicaof 192.0.2.3]}}
- {name: names-all-different, lines: {s2: [shop => store], s3: [shop => market]}}
- {name: names-one-different, lines: {s3: [shop => store]}}
- {name: names-one-different-quorum-3, like: names-one-different, lines: {sentinels: [6379 2 => 6379 3]}}
- {name: names-all-different-quorum-1, like: names-all-different, lines: {s1: [6379 2 => 6379 1]}}
- {name: quorum-3-of-3, lines: {sentinels: [6379 2 => 6379 3]}}
- {name: quorum-4-of-3, lines: {sentinels: [6379 2 => 6379 4]}}
- {name: quorum-4-in-two, lines: {s1 s2: [6379 2 => 6379 4]}}
- name: stale-sentinels-two
  answer: dead
  lines:
    sentinels:
      - sentinel known-sentinel shop 192.0.2.21 26379 dddddddddddddddddddddddddddddddddddddddd
      - sentinel known-sentinel shop 192.0.2.22 26379 eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee
- name: stale-sentinels-three
  like: stale-sentinels-two
  answer: dead
  lines: {sentinels: [sentinel known-sentinel shop 192.0.2.23 26379 ffffffffffffffffffffffffffffffffffffffff]}
- name: stale-sentinels-three-in-one
  answer: dead
  lines:
    s3:
      - sentinel known-sentinel shop 192.0.2.21 26379 dddddddddddddddddddddddddddddddddddddddd
      - sentinel known-sentinel shop 192.0.2.22 26379 eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee
      - sentinel known-sentinel shop 192.0.2.23 26379 ffffffffffffffffffffffffffffffffffffffff
- {name: stale-replicas, answer: dead, lines: {sentinels: [sentinel known-replica shop 192.0.2.21 6379, sentinel known-replica shop 192.0.2.22 6379]}}
- name: epoch-newer-in-two
  lines:
    d1: [replicaof 192.0.2.2 6379, replica-priority 10]
    d2: [replicaof 192.0.2.1 6379 =>, replica-priority 10 =>]
    d3: [replicaof 192.0.2.1 => replicaof 192.0.2.2]
    s1: [sentinel config-epoch shop 3, sentinel current-epoch 3, sentinel known-replica shop 192.0.2.2 6379]
    s2 s3: [shop 192.0.2.1 => shop 192.0.2.2, sentinel config-epoch shop 4, sentinel current-epoch 4, sentinel known-replica shop 192.0.2.1 6379]
    sentinels: [sentinel known-replica shop 192.0.2.3 6379]

# Replicas
- {name: chain, lines: {d2: [replica-priority 10 =>], d3: [replicaof 192.0.2.1 => replicaof 192.0.2.2, replica-priority 10]}}
- {name: chain-behind-priority-zero, like: chain, lines: {d2: [replica-priority 0]}}
- {name: priority-zero-one, lines: {d2: [replica-priority 10 => replica-priority 0]}}
- {name: priority-zero-all, like: priority-zero-one, lines: {d3: [replica-priority 0]}}
- {name: replicaof-missing-on-best, lines: {d2: [replicaof 192.0.2.1 6379 =>]}}
- {name: replicaof-missing, lines: {d2 d3: [replicaof 192.0.2.1 6379 =>]}}
- {name: replicaof-wrong-port, lines: {d2 d3: [192.0.2.1 6379 => 192.0.2.1 6999]}}
- {name: replicas-serve-no-stale-data, lines: {data: [replica-serve-stale-data no]}}
- {name: min-replicas-1, lines: {data: [min-replicas-to-write 1]}}
- {name: min-replicas-2, lines: {data: [min-replicas-to-write 2]}}
- {name: min-replicas-2-no-lag, like: min-replicas-2, lines: {data: [min-replicas-max-lag 0]}}
- {name: min-replicas-3-on-master, lines: {d1: [min-replicas-to-write 3]}}
- {name: min-replicas-2-on-best, lines: {d2: [min-replicas-to-write 2]}}
- {name: min-replicas-1-other-cannot-follow, like: min-replicas-1, lines: {d3: ['rename-command CONFIG ""']}}
- name: include-then-override
  lines:
    common.conf: [protected-mode no, replica-priority 0]
    data: [protected-mode no => include common.conf]
    d3: [replica-priority 20]
- {name: override-then-include, like: include-then-override, lines: {d2: [include common.conf]}}

# A master that restarts
- {name: save-default, fault: restart, lines: {d2: [replica-priority 10 =>]}}
- {name: save-off, like: save-default, fault: restart, lines: {data: ['save ""']}}
- {name: save-1-1, like: save-default, fault: restart, lines: {data: [save 1 1]}}
- {name: save-1-1-then-off, like: save-1-1, fault: restart, lines: {data: ['save ""']}}
- {name: save-on-replicas-only, like: save-1-1, fault: restart, lines: {d1: ['save ""']}}
- {name: save-two-lines, like: save-default, fault: restart, lines: {data: [save 5 1, save 900 1]}}
- {name: save-too-few-changes, like: save-default, fault: restart, lines: {data: [save 1 5000]}}
- {name: save-default-after-a-minute, like: save-default, fault: restart, writes: 10000, wait: 60s}
- {name: save-default-late-replica-diskless, like: save-default, fault: restart, late: 3}
- {name: save-default-late-replica-disk-sync, like: save-default, fault: restart, late: 3, lines: {data: [repl-diskless-sync no]}}
- {name: save-off-late-replica-disk-sync, like: save-off, fault: restart, late: 3, lines: {data: [repl-diskless-sync no]}}
- {name: appendonly, like: save-default, fault: restart, lines: {data: [appendonly yes]}}
- {name: appendonly-on-replicas-only, like: save-default, fault: restart, lines: {d2 d3: [appendonly yes]}}

# Variations and mixtures
- {name: no-bind, lines: {data sentinels: [bind $self =>]}}
- {name: master-follows-itself, lines: {d1: [replicaof 192.0.2.1 6379]}}
- {name: old-spellings, lines: {d2 d3: [replicaof => SLAVEOF], d2: [replica-priority 10 => slave-priority 200]}}
- {name: bind-shipped, lines: {d2 d3: ["bind $self => bind 127.0.0.1 -::1"]}}
- {name: bind-star, lines: {data: ["bind $self => bind * -::*"]}}
- {name: best-on-another-port, lines: {d2: [port 6381]}}
- {name: replicaof-loopback, like: no-bind, lines: {d2 d3: [replicaof 192.0.2.1 => replicaof 127.0.0.1]}}
- {name: replicas-announce-loopback, lines: {d2 d3: [replica-announce-ip 127.0.0.1]}}
- {name: replicas-announce-loopback-and-listen, unmodelled: [+sentinel-address-switch, +switch-master], lines: {data: [bind $self => bind $self 127.0.0.1], d2 d3: [replica-announce-ip 127.0.0.1]}}
- {name: replicas-announce-the-master, unmodelled: [+sdown slave], lines: {d2 d3: [replica-announce-ip 192.0.2.1]}}
- {name: replicas-announce-the-other, lines: {d2 d3: [replica-announce-ip 192.0.2.3]}}
- {name: sentinels-announce-loopback, unmodelled: [+sdown sentinel], lines: {sentinels: [sentinel announce-ip 127.0.0.1]}}
- {name: sentinels-announce-the-first, lines: {sentinels: [sentinel announce-ip 192.0.2.1]}}
- {name: monitor-a-replica, lines: {sentinels: [shop 192.0.2.1 => shop 192.0.2.3]}}
- {name: monitor-a-replica-in-one, lines: {s3: [shop 192.0.2.1 => shop 192.0.2.3]}}
- {name: monitor-a-replica-in-two, lines: {s2 s3: [shop 192.0.2.1 => shop 192.0.2.3]}}
- {name: monitor-wrong-port-in-one, lines: {s3: [192.0.2.1 6379 => 192.0.2.1 6999]}}
- {name: monitor-two-masters, lines: {sentinels: [sentinel monitor cache 192.0.2.50 6379 3, sentinel down-after-milliseconds cache 600000]}}
- name: epoch-newer-in-one
  like: epoch-newer-in-two
  lines: {s2: [shop 192.0.2.2 6379 2 => shop 192.0.2.1 6379 2, known-replica shop 192.0.2.1 => known-replica shop 192.0.2.2, shop 4 => shop 3]}
- {name: one-slow-sentinel, lines: {s3: [shop 2000 => shop 60000]}}
- {name: sentinel-password-in-two, lines: {s1 s2: [requirepass example-a]}}
- {name: sentinel-password-in-one-quorum-3, like: sentinel-password-in-one, lines: {sentinels: [6379 2 => 6379 3]}}
- {name: sentinel-password-for-auth-pass, like: auth-pass-missing, lines: {sentinels: [requirepass example-a]}}
- {name: auth-user-without-auth-pass, like: acl-complete, lines: {sentinels: [sentinel auth-pass shop example-w =>]}}
- {name: auth-user-unknown-but-no-password, lines: {sentinels: [sentinel auth-user shop watcher, sentinel auth-pass shop example-w]}}
- {name: acl-user-on-master-only, like: acl-all, lines: {d2 d3: [user watcher => user other]}}
- {name: acl-default-open-after-requirepass, lines: {data: [requirepass example-a, "user default on nopass ~* &* +@all"]}}
- {name: acl-default-no-config, lines: {data: ["user default on nopass ~* &* +@all -config"]}}
- {name: acl-default-no-config-set, lines: {data: ["user default on nopass ~* &* +@all -config|set -flushall -keys"]}}
- {name: acl-default-no-dangerous, lines: {data: ["user default on nopass ~* &* +@all -@dangerous +info"]}}
- {name: acl-default-off-protected, like: acl-default-off, lines: {data: [protected-mode no =>]}}
- {name: acl-selector, like: acl-no-slaveof, lines: {data: [+script|kill => +script|kill (+slaveof)]}}
- name: acl-file
  lines:
    users.acl: ["user default on >example-a ~* &* +@all", "user watcher on >example-w &* +@all"]
    data: [aclfile users.acl, masterauth example-a]
    sentinels: [sentinel auth-user shop watcher, sentinel auth-pass shop example-w]
- {name: acl-file-no-channel, like: acl-file, lines: {users.acl: ["example-w &* => example-w"]}}
- {name: acl-file-ignores-requirepass, like: auth-all-right, lines: {users.acl: ["user app on >example-app ~* +@all"], data: [aclfile users.acl]}}
- {name: rename-config-lower-case, lines: {data: [rename-command config setup], sentinels: [sentinel rename-command shop CONFIG SETUP]}}
- {name: rename-config-differently-on-best, like: rename-config-word-sentinels-told, lines: {d2: [SETUP => OTHER]}}
- {name: rename-many-unneeded, lines: {data: ['rename-command KEYS ""', 'rename-command DEBUG ""', 'rename-command SHUTDOWN ""', 'rename-command SCRIPT ""']}}
- {name: min-replicas-1-in-a-chain, like: chain, lines: {data: [min-replicas-to-write 1]}}
- {name: min-replicas-2-in-a-chain, like: chain, lines: {data: [min-replicas-to-write 2]}}
- {name: min-replicas-1-other-has-no-masterauth, like: auth-all-right, lines: {data: [min-replicas-to-write 1], d3: [masterauth example-a =>]}}
- {name: reboot-period, like: save-default, fault: restart, lines: {sentinels: [sentinel master-reboot-down-after-period shop 5000]}}
- {name: save-off-sync-file-deleted, like: save-off-late-replica-disk-sync, fault: restart, late: 3, lines: {data: [rdb-del-sync-files yes]}}
- {name: appendonly-without-fsync, like: appendonly, fault: restart, lines: {data: [appendfsync no, 'save ""']}}
