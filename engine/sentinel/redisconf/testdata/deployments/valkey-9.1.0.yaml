# What valkey-9.1.0 did on the sets of sets.yaml. Written by the conformance tool's -record.
acl-all: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
acl-all-but-admin: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-slave-timeout]}
acl-all-but-dangerous: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
acl-all-but-write: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
acl-auth-user-missing: {master: 1, writes: true, before: [+sdown master]}
acl-categories: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
acl-channel-pattern: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
acl-channels-by-default: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
acl-complete: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
acl-default-no-config: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-slave-timeout]}
acl-default-no-config-set: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
acl-default-no-dangerous: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
acl-default-off: {master: 1, writes: true, promoted: 2, rejoins: true, after: [+convert-to-slave, +odown master, +sdown master, +switch-master]}
acl-default-off-protected: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
acl-default-open-after-requirepass: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
acl-default-overrides-requirepass: {master: 1, writes: true, before: [+sdown master]}
acl-default-without-channels: {master: 1, writes: true, after: [+sdown master]}
acl-file: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
acl-file-ignores-requirepass: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
acl-file-no-channel: {master: 1, writes: true, after: [+sdown master]}
acl-hashed: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
acl-hashed-wrong: {master: 1, writes: true, before: [+sdown master]}
acl-hello-channel: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
acl-no-channel: {master: 1, writes: true, after: [+sdown master]}
acl-no-channel-on-master: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
acl-no-client-kill: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-slave-timeout]}
acl-no-config: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-slave-timeout]}
acl-no-exec: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-slave-timeout]}
acl-no-extras: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
acl-no-info: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
acl-no-multi: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
acl-no-ping: {master: 1, writes: true, before: [+odown master, +sdown master, +sdown slave, -failover-abort-no-good-slave], after: [-failover-abort-no-good-slave]}
acl-no-publish: {master: 1, writes: true, after: [+sdown master]}
acl-no-slaveof: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-slave-timeout]}
acl-no-slaveof-on-best: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-slave-timeout]}
acl-no-slaveof-on-other: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
acl-no-subscribe: {master: 1, writes: true, after: [+sdown master]}
acl-other-channel: {master: 1, writes: true, after: [+sdown master]}
acl-replicaof-for-slaveof: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-slave-timeout]}
acl-selector: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
acl-user-off: {master: 1, writes: true, before: [+sdown master]}
acl-user-on-master-only: {master: 1, writes: true, before: [+sdown slave], after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
announce-ip-nobody: {master: 1, writes: true, before: [+sdown slave], after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
announce-ip-own: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
announce-port-wrong: {master: 1, writes: true, before: [+sdown slave], after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
appendonly: {master: 1, writes: true, kept: all, after: [+reboot master]}
appendonly-on-replicas-only: {master: 1, writes: true, kept: none, after: [+reboot master]}
appendonly-without-fsync: {master: 1, writes: true, kept: all, after: [+reboot master]}
auth-all-right: {master: 1, writes: true, promoted: 2, rejoins: true, after: [+convert-to-slave, +odown master, +sdown master, +switch-master]}
auth-pass-missing: {master: 1, writes: true, before: [+sdown master]}
auth-pass-needless: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
auth-pass-wrong: {master: 1, writes: true, before: [+sdown master]}
auth-pass-wrong-in-one: {master: 1, writes: true, promoted: 2, before: [+sdown master], after: [+odown master, +sdown master, +switch-master]}
auth-pass-wrong-in-two: {master: 1, writes: true, before: [+sdown master], after: [+sdown master]}
auth-pass-wrong-in-two-quorum-1: {master: 1, writes: true, promoted: 2, before: [+odown master, +sdown master, -failover-abort-no-good-slave], after: [+odown master, +sdown master, +switch-master]}
auth-user-unknown-but-no-password: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
auth-user-without-auth-pass: {master: 1, writes: true, before: [+sdown master]}
best-on-another-port: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
bind-any: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
bind-loopback-first: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
bind-master-loopback: {master: 1, writes: false, before: [+sdown master]}
bind-replicas-loopback: {master: 1, writes: true, before: [+sdown slave], after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
bind-shipped: {master: 1, writes: true, before: [+sdown slave], after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
bind-star: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
chain: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
chain-behind-priority-zero: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
control: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
epoch-newer-in-one: {master: 2, writes: true, promoted: 1, before: [+switch-master], after: [+odown master, +sdown master, +switch-master]}
epoch-newer-in-two: {master: 2, writes: true, promoted: 1, before: [+switch-master], after: [+odown master, +sdown master, +switch-master]}
include-then-override: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
master-follows-itself: {master: 1, writes: false, after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
masterauth-missing-on-best: {master: 1, writes: true, promoted: 3, after: [+odown master, +sdown master, +switch-master]}
masterauth-missing-on-master: {master: 1, writes: true, promoted: 2, after: [+convert-to-slave, +odown master, +sdown master, +switch-master]}
masterauth-missing-on-replicas: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
masterauth-needless: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
masterauth-needless-on-master: {master: 1, writes: true, promoted: 2, after: [+convert-to-slave, +odown master, +sdown master, +switch-master]}
masterauth-needless-with-default-user: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
masterauth-wrong: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
masteruser-missing: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
masteruser-no-ping: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
masteruser-no-psync: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
masteruser-no-replconf: {master: 1, writes: true, before: [+sdown slave], after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
masteruser-sync-for-psync: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
min-replicas-1: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
min-replicas-1-in-a-chain: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
min-replicas-1-other-cannot-follow: {master: 1, writes: true, after: [+odown master, +sdown master, +sdown slave, +switch-master]}
min-replicas-1-other-has-no-masterauth: {master: 1, writes: true, after: [+odown master, +sdown master, +sdown slave, +switch-master]}
min-replicas-2: {master: 1, writes: true, after: [+odown master, +sdown master, +sdown slave, +switch-master]}
min-replicas-2-in-a-chain: {master: 1, writes: false, after: [+odown master, +sdown master, +sdown slave, +switch-master]}
min-replicas-2-no-lag: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
min-replicas-2-on-best: {master: 1, writes: true, after: [+odown master, +sdown master, +sdown slave, +switch-master]}
min-replicas-3-on-master: {master: 1, writes: false, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
monitor-a-replica: {master: 3, writes: false, after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
monitor-a-replica-in-one: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
monitor-a-replica-in-two: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
monitor-loopback-beside-master: {master: 1, writes: true, promoted: 2, before: [+sentinel-address-switch], after: [+odown master, +sdown master, +sentinel-address-switch, +switch-master]}
monitor-loopback-everywhere: {master: 0, writes: false, before: [+sdown sentinel, +sentinel-address-switch], after: [+odown master, +sdown master, +sdown sentinel, +sentinel-address-switch, -failover-abort-no-good-slave]}
monitor-loopback-on-master: {master: 0, writes: false, promoted: 2, before: [+sentinel-address-switch], after: [+odown master, +sdown master, +switch-master]}
monitor-two-masters: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
monitor-wrong-port-in-one: {master: 1, writes: true, promoted: 2, before: [+sdown master], after: [+odown master, +sdown master, +switch-master]}
myid-all-same: {master: 1, writes: true, after: [+sdown master]}
myid-distinct: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
myid-in-two-quorum-3: {master: 1, writes: true, before: [+sentinel-address-switch], after: [+sdown master, +sentinel-address-switch]}
names-all-different: {master: 1, writes: true, after: [+sdown master]}
names-all-different-quorum-1: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
names-one-different: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
names-one-different-quorum-3: {master: 1, writes: true, after: [+sdown master]}
no-bind: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
old-spellings: {master: 1, writes: true, promoted: 3, after: [+odown master, +sdown master, +switch-master]}
one-sentinel-announces-nobody: {master: 1, writes: true, promoted: 2, before: [+sdown sentinel], after: [+odown master, +sdown master, +switch-master]}
one-sentinel-on-loopback: {master: 1, writes: true, promoted: 2, before: [+sdown sentinel], after: [+odown master, +sdown master, +switch-master]}
one-slow-sentinel: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
override-then-include: {master: 1, writes: true, promoted: 3, after: [+odown master, +sdown master, +switch-master]}
peers-known: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
peers-known-chain: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
peers-known-no-channel: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
peers-known-no-info-on-master: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
peers-known-no-masterauth: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
peers-known-no-publish: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
peers-known-no-replconf: {master: 1, writes: true, promoted: 2, before: [+sdown slave], after: [+odown master, +sdown master, +switch-master]}
peers-known-no-replicaof: {master: 1, writes: true, promoted: 2, before: [+convert-to-slave], after: [+odown master, +sdown master, +switch-master]}
peers-known-no-subscribe: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
priority-zero-all: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
priority-zero-one: {master: 1, writes: true, promoted: 3, after: [+odown master, +sdown master, +switch-master]}
protected-best: {master: 1, writes: true, promoted: 3, before: [+sdown slave], after: [+odown master, +sdown master, +switch-master]}
protected-by-default: {master: 1, writes: false, before: [+sdown master]}
protected-replicas: {master: 1, writes: true, before: [+sdown slave], after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
protected-with-password: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
quorum-3-of-3: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
quorum-4-in-two: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
quorum-4-of-3: {master: 1, writes: true, after: [+sdown master]}
reboot-period: {master: 1, writes: true, kept: none, after: [+reboot master]}
rename-auth-word-sentinels-told: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
rename-client-away: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-slave-timeout]}
rename-config-away: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-slave-timeout]}
rename-config-away-on-best: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-slave-timeout]}
rename-config-away-on-master: {master: 1, writes: true, promoted: 2, after: [+convert-to-slave, +odown master, +sdown master, +switch-master]}
rename-config-differently-on-best: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-slave-timeout]}
rename-config-lower-case: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
rename-config-only-sentinels-told: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-slave-timeout]}
rename-config-word: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-slave-timeout]}
rename-config-word-sentinels-told: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
rename-exec-away: {master: 1, writes: true, after: [+odown master, +sdown master, +sdown slave, -failover-abort-slave-timeout]}
rename-flushall-away: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
rename-info-away-on-master: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
rename-info-word: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
rename-info-word-sentinels-told: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
rename-many-unneeded: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
rename-multi-and-config-away: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
rename-multi-away: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
rename-ping-away: {master: 1, writes: true, before: [+odown master, +sdown master, -failover-abort-no-good-slave, -failover-abort-not-elected], after: [-failover-abort-no-good-slave]}
rename-ping-word-sentinels-told: {master: 1, writes: true, before: [+sdown sentinel], after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
rename-psync-and-sync-away: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
rename-psync-away: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
rename-publish-away: {master: 1, writes: true, after: [+sdown master]}
rename-publish-word-sentinels-told: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
rename-replconf-away: {master: 1, writes: true, before: [+sdown slave], after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
rename-replicaof-away: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
rename-slaveof-away: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-slave-timeout]}
rename-slaveof-away-told-replicaof: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
rename-subscribe-away: {master: 1, writes: true, after: [+sdown master]}
rename-subscribe-away-on-best: {master: 1, writes: true, promoted: 3, after: [+odown master, +sdown master, +switch-master]}
rename-sync-away: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
replicaof-loopback: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
replicaof-missing: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
replicaof-missing-on-best: {master: 1, writes: true, promoted: 3, after: [+odown master, +sdown master, +switch-master]}
replicaof-wrong-port: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
replicas-announce-loopback: {master: 1, writes: true, before: [+sdown slave], after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
replicas-announce-loopback-and-listen: {master: 1, writes: false, before: [+convert-to-slave, +sentinel-address-switch], after: [+odown master, +sdown master, +sdown slave, +sentinel-address-switch, -failover-abort-no-good-slave]}
replicas-announce-the-master: {master: 1, writes: false, before: [+convert-to-slave], after: [+odown master, +sdown master, +sdown slave, -failover-abort-no-good-slave]}
replicas-announce-the-other: {master: 1, writes: true, promoted: 3, after: [+odown master, +sdown master, +switch-master]}
replicas-serve-no-stale-data: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
replicas-unannounced: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
requirepass-differs-on-best: {master: 1, writes: true, promoted: 3, before: [+sdown slave], after: [+odown master, +sdown master, +switch-master]}
requirepass-emptied: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
requirepass-on-master-only: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
requirepass-on-replicas-only: {master: 1, writes: true, before: [+sdown slave], after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
save-1-1: {master: 1, writes: true, kept: some, after: [+reboot master]}
save-1-1-then-off: {master: 1, writes: true, kept: none, after: [+reboot master]}
save-default: {master: 1, writes: true, kept: none, after: [+reboot master]}
save-default-after-a-minute: {master: 1, writes: true, kept: some, after: [+reboot master]}
save-default-late-replica-disk-sync: {master: 1, writes: true, kept: some, after: [+reboot master]}
save-default-late-replica-diskless: {master: 1, writes: true, kept: none, after: [+reboot master]}
save-off: {master: 1, writes: true, kept: none, after: [+reboot master]}
save-off-late-replica-disk-sync: {master: 1, writes: true, kept: some, after: [+reboot master]}
save-off-sync-file-deleted: {master: 1, writes: true, kept: none, after: [+reboot master]}
save-on-replicas-only: {master: 1, writes: true, kept: none, after: [+reboot master]}
save-too-few-changes: {master: 1, writes: true, kept: none, after: [+reboot master]}
save-two-lines: {master: 1, writes: true, kept: some, after: [+reboot master]}
sentinel-acl-no-ping: {master: 1, writes: true, promoted: 2, before: [+sdown sentinel], after: [+odown master, +sdown master, +switch-master]}
sentinel-acl-no-publish: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
sentinel-acl-no-votes: {master: 1, writes: true, after: [+sdown master]}
sentinel-acl-told: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
sentinel-acl-untold: {master: 1, writes: true, before: [+sdown sentinel], after: [+sdown master]}
sentinel-pass-wrong: {master: 1, writes: true, before: [+sdown sentinel], after: [+sdown master]}
sentinel-password-differs-in-one: {master: 1, writes: true, promoted: 2, before: [+sdown sentinel], after: [+odown master, +sdown master, +switch-master]}
sentinel-password-for-auth-pass: {master: 1, writes: true, before: [+sdown master]}
sentinel-password-in-default-user: {master: 1, writes: true, before: [+sdown sentinel], after: [+sdown master]}
sentinel-password-in-one: {master: 1, writes: true, promoted: 2, before: [+sdown sentinel], after: [+odown master, +sdown master, +switch-master]}
sentinel-password-in-one-quorum-3: {master: 1, writes: true, promoted: 2, before: [+sdown sentinel], after: [+odown master, +sdown master, +switch-master]}
sentinel-password-in-two: {master: 1, writes: true, promoted: 2, before: [+sdown sentinel], after: [+odown master, +sdown master, +switch-master]}
sentinel-passwords-differ: {master: 1, writes: true, before: [+sdown sentinel], after: [+sdown master]}
sentinel-passwords-differ-quorum-1: {master: 1, writes: true, before: [+sdown sentinel], after: [+odown master, +sdown master, -failover-abort-not-elected]}
sentinel-passwords-same: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
sentinels-announce-loopback: {master: 1, writes: true, after: [+sdown master]}
sentinels-announce-nobody: {master: 1, writes: true, before: [+sdown sentinel], after: [+sdown master]}
sentinels-announce-own: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
sentinels-announce-the-first: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
sentinels-announce-wrong-port: {master: 1, writes: true, before: [+sdown sentinel], after: [+sdown master]}
sentinels-on-loopback: {master: 0, writes: false, before: [+sdown sentinel], after: [+sdown master]}
sentinels-protected: {master: 0, writes: false, before: [+sdown sentinel], after: [+sdown master]}
sentinels-protected-with-password: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
stale-replicas: {master: 1, writes: true, promoted: 2, before: [+sdown slave], after: [+odown master, +sdown master, +switch-master]}
stale-sentinels-three: {master: 1, writes: true, before: [+sdown sentinel], after: [+odown master, +sdown master, -failover-abort-not-elected]}
stale-sentinels-three-in-one: {master: 1, writes: true, promoted: 2, before: [+sdown sentinel], after: [+odown master, +sdown master, +switch-master]}
stale-sentinels-two: {master: 1, writes: true, promoted: 2, before: [+sdown sentinel], after: [+odown master, +sdown master, +switch-master]}
tls: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
tls-both-ports: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
tls-master-without-tls-replication: {master: 1, writes: true, promoted: 2, after: [+convert-to-slave, +odown master, +sdown master, +switch-master]}
tls-port-unused: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
tls-replicas-plain-sentinels: {master: 1, writes: true, before: [+sdown slave], after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
tls-replicas-without-tls-replication: {master: 1, writes: true, promoted: 2, after: [+odown master, +sdown master, +switch-master]}
tls-replication-to-plain-port: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
tls-sentinels-listen-plain: {master: 1, writes: true, before: [+sdown sentinel], after: [+sdown master]}
tls-sentinels-without-tls-replication: {master: 1, writes: true, before: [+sdown master, +sdown slave]}
tls-unlisted-replicas-without-tls-replication: {master: 1, writes: true, after: [+odown master, +sdown master, -failover-abort-no-good-slave]}
