//go:build linux

package main

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"math/big"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gomodule/redigo/redis"

	"quorumlab/tools/conformance/fileset"
)

// siteClient is an application that has the right password and TLS, whatever they are.
// It relies on the ports and logins that the head of sets.yaml lists.
type siteClient struct {
	space space
	tls   *tls.Config
}

const certificateName = "redis.example"

func (c siteClient) ask(machine int, port string, words ...string) (any, error) {
	var plain net.Conn
	err := c.space.inside(func() (err error) {
		plain, err = net.DialTimeout("tcp", net.JoinHostPort(fileset.Address(machine), port), patience)
		return err
	})
	if err != nil {
		return nil, err
	}
	if strings.HasSuffix(port, "6380") {
		plain = tls.Client(plain, c.tls)
	}
	conn := redis.NewConn(plain, patience, patience)
	defer conn.Close()
	for _, login := range [][2]string{{"default", "example-a"}, {"default", "example-b"}, {"default", "example-c"}, {"app", "example-app"}} {
		// HELLO logs in even where AUTH has been renamed. If all fail, the command shows whether that matters.
		if _, err := conn.Do("HELLO", 2, "AUTH", login[0], login[1]); err == nil {
			break
		}
	}
	return conn.Do(words[0], redis.Args{}.AddFlat(words[1:])...)
}

// findMaster takes the word of the first sentinel that names one. The machine is 0 if the address is of none.
func (c siteClient) findMaster() (machine int, port string) {
	for asked := 1; asked <= fileset.Machines; asked++ {
		for _, sentinelPort := range []string{"26379", "26380"} {
			if reply, err := redis.Strings(c.ask(asked, sentinelPort, "SENTINEL", "get-master-addr-by-name", fileset.MasterName)); err == nil {
				return machineAt(reply[0]), reply[1]
			}
		}
	}
	return 0, ""
}

func machineAt(address string) int {
	for machine := 1; machine <= fileset.Machines; machine++ {
		if fileset.Address(machine) == address {
			return machine
		}
	}
	return 0
}

// write returns the machine that acknowledged the keys, or 0.
func (c siteClient) write(keys ...string) int {
	machine, port := c.findMaster()
	if machine == 0 {
		return 0
	}
	words := []string{"MSET"}
	for _, key := range keys {
		words = append(words, key, "1")
	}
	if _, err := c.ask(machine, port, words...); err != nil {
		return 0
	}
	return machine
}

// askData asks a machine's data node on the port that the master has.
func (c siteClient) askData(machine int, words ...string) (any, error) {
	_, port := c.findMaster()
	return c.ask(machine, port, words...)
}

func (c siteClient) follows(machine, master int) bool {
	info, err := redis.String(c.askData(machine, "INFO", "replication"))
	lines := strings.Fields(info)
	return err == nil && slices.Contains(lines, "master_host:"+fileset.Address(master)) && slices.Contains(lines, "master_link_status:up")
}

func (c siteClient) count(machine int, keys []string) (int, error) {
	return redis.Int(c.askData(machine, append([]string{"EXISTS"}, keys...)...))
}

// makeCertificate writes a tls.crt that is its own authority, and its tls.key. It returns a client's configuration for them.
func makeCertificate(dir string) (*tls.Config, error) {
	public, private, err := ed25519.GenerateKey(rand.Reader)
	if err != nil {
		return nil, err
	}
	template := &x509.Certificate{
		SerialNumber: big.NewInt(1), DNSNames: []string{certificateName}, IsCA: true, BasicConstraintsValid: true,
		NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(time.Hour),
	}
	template.Subject.CommonName = certificateName
	certificate, badCertificate := x509.CreateCertificate(rand.Reader, template, template, public, private)
	key, badKey := x509.MarshalPKCS8PrivateKey(private)
	certificatePEM := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate})
	keyPEM := pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})
	authorities := x509.NewCertPool()
	authorities.AppendCertsFromPEM(certificatePEM)
	own := tls.Certificate{Certificate: [][]byte{certificate}, PrivateKey: private}
	return &tls.Config{RootCAs: authorities, ServerName: certificateName, Certificates: []tls.Certificate{own}}, errors.Join(
		badCertificate, badKey,
		os.WriteFile(filepath.Join(dir, "tls.crt"), certificatePEM, 0o600), os.WriteFile(filepath.Join(dir, "tls.key"), keyPEM, 0o600),
	)
}
