package main

import (
	"flag"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/tfchaos/tfchaos/harness"
	"github.com/tfchaos/tfchaos/harness/finding"
	"github.com/tfchaos/tfchaos/harness/report"
)

var (
	killFor   = flag.Duration("kill-for", 5*time.Second, "how long to kill providers; from a minute on, the Google scenario runs too")
	killEvery = flag.Duration("kill-every", 700*time.Millisecond, "the mean time between kills")
)

const mostResidentKB = 300_000

func (s site) start(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(s.t.Context(), "tfchaos", append(args, "--json", "report.json")...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = s.dir, s.environment(s.temporary), s.t.Output(), s.t.Output()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	NewWithT(s.t).Expect(cmd.Start()).To(Succeed())
	return cmd
}

// finish waits for the command's report, and expects it to have left nothing else.
func (s site) finish(cmd *exec.Cmd) finding.Report {
	g := NewWithT(s.t)
	_ = cmd.Wait() // The status is checked below.
	g.Expect(workingIn(s.temporary)).To(BeEmpty())
	g.Expect(os.ReadDir(s.temporary)).To(BeEmpty())
	r, err := report.ReadJSON(filepath.Join(s.dir, "report.json"))
	g.Expect(err).NotTo(HaveOccurred())
	g.Expect(cmd.ProcessState.ExitCode()).To(Equal(r.ExitCode()))
	return r
}

func (s site) caseFiles() []string {
	files, _ := filepath.Glob(filepath.Join(s.dir, "*", finding.CasesDir, "*.yaml"))
	return files
}

func TestKilledProvidersChangeNoFinding(t *testing.T) {
	g := NewWithT(t)
	s := newSite(t, "mirror_order", "nil_pointer")
	if *killFor >= time.Minute {
		g.Expect(copyScenario(filepath.Join(s.dir, "google"), googleScenario)).To(Succeed())
	}
	calm := s.finish(s.start("fuzz", "./...", "--jobs", "2"))
	g.Expect(calm.Findings).NotTo(BeEmpty())
	for _, file := range s.caseFiles() {
		g.Expect(os.Remove(file)).To(Succeed())
	}

	// A busy machine gets the time that the single faults need.
	duration := max(*killFor, time.Duration(3*calm.Stats.Seconds*float64(time.Second)))
	cmd := s.start("fuzz", "./...", "--jobs", "2", "--duration", duration.String())
	kills, resident := killProviders(cmd.Process.Pid, duration)
	t.Logf("%d providers killed in %s; tfchaos's resident kB, each minute: %v", kills, duration, resident)
	stormy := s.finish(cmd)

	g.Expect(kills).To(BeNumerically(">", 0))
	g.Expect(resident).NotTo(ContainElement(BeNumerically(">", mostResidentKB)))
	g.Expect(stormy.Scenarios).To(HaveEach(HaveField("Error", "")))
	for _, f := range finding.Spread(calm.Findings) {
		g.Expect(slices.ContainsFunc(finding.Spread(stormy.Findings), func(other finding.Finding) bool {
			return other.Scenario == f.Scenario && other.StandsFor(f)
		})).To(BeTrue(), "%s was lost", f.ID)
	}
	// Rounds may add findings, so each must prove itself where nothing is killed.
	replays := s.finish(s.start("replay", "./...")).Replays
	g.Expect(replays).To(HaveLen(len(finding.Spread(stormy.Findings))))
	g.Expect(replays).To(HaveEach(HaveField("Outcome", finding.Reproduced)))
}

// killProviders kills the parent's own providers at random, and notes its memory each minute.
func killProviders(parent int, duration time.Duration) (kills int, residentKB []int) {
	random := rand.New(rand.NewPCG(1, 1))
	for began := time.Now(); time.Since(began) < duration; {
		time.Sleep(time.Duration(random.Int64N(int64(2 * *killEvery))))
		if time.Since(began) > time.Duration(len(residentKB)+1)*time.Minute {
			residentKB = append(residentKB, statusNumber(parent, "VmRSS"))
		}
		providers := processes(func(pid int) bool { return isProviderOf(parent, pid) })
		if len(providers) == 0 {
			continue
		}
		// The handle is taken before the last look, so a reused id cannot be hit.
		victim, _ := os.FindProcess(providers[random.IntN(len(providers))])
		if isProviderOf(parent, victim.Pid) && victim.Kill() == nil {
			kills++
		}
		_ = victim.Release()
	}
	return kills, residentKB
}

func TestSignals(t *testing.T) {
	s := newSite(t, "zone_order")
	startAndFind := func(s site) *exec.Cmd {
		g := NewWithT(s.t)
		g.Expect(os.RemoveAll(filepath.Join(s.dir, "specimen", finding.CasesDir))).To(Succeed())
		cmd := s.start("fuzz", "specimen", "--duration", "1h")
		g.Eventually(s.caseFiles, time.Minute, 10*time.Millisecond).ShouldNot(BeEmpty())
		return cmd
	}

	for name, send := range map[string]func(pid int) error{
		"Ctrl-C reaches the whole group": func(pid int) error { return syscall.Kill(-pid, syscall.SIGINT) },
		"SIGTERM":                        func(pid int) error { return syscall.Kill(pid, syscall.SIGTERM) },
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			s.t = t
			cmd := startAndFind(s)
			g.Expect(send(cmd.Process.Pid)).To(Succeed())
			r := s.finish(cmd)
			g.Expect(r.Interrupted).To(BeTrue())
			g.Expect(r.Findings).To(ContainElement(HaveField("Check", finding.PerpetualDiff)))
			g.Expect(s.caseFiles()).To(HaveLen(len(r.Findings)))
		})
	}

	t.Run("SIGKILL", func(t *testing.T) {
		g := NewWithT(t)
		s.t = t
		cmd := startAndFind(s)
		g.Eventually(workingIn, time.Minute).WithArguments(s.temporary).ShouldNot(BeEmpty())
		g.Expect(cmd.Process.Kill()).To(Succeed())
		g.Expect(cmd.Wait()).To(MatchError("signal: killed"))
		g.Eventually(workingIn, time.Minute).WithArguments(s.temporary).Should(BeEmpty())
		g.Expect(harness.Load(filepath.Join(s.dir, "specimen"))).NotTo(BeEmpty())
	})
}
