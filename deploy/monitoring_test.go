//go:build full

package deploy_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/spades/spades/internal/freeport"
)

func TestPrometheusAcceptsItsFilesAndEachAlertFires(t *testing.T) {
	t.Parallel()
	output(t, command(t, nil, "promtool", "check", "config", shipped(t, "prometheus/prometheus.yml")))
	output(t, command(t, nil, "promtool", "test", "rules", shipped(t, "testdata/alerts_test.yml")))
}

func TestTheDashboardsQueriesParse(t *testing.T) {
	t.Parallel()
	var dashboard struct {
		Panels []struct{ Targets []struct{ Expr string } }
	}
	check(t, json.Unmarshal([]byte(read(t, "grafana/dashboard.json")), &dashboard))
	rules := "groups:\n- name: panels\n  rules:\n"
	for i, panel := range dashboard.Panels {
		for j, target := range panel.Targets {
			rules += fmt.Sprintf("  - {record: panel_%d_%d, expr: %q}\n", i, j, target.Expr)
		}
	}
	report := output(t, command(t, nil, "promtool", "check", "rules", write(t, t.TempDir(), "panels.yml", rules)))
	if strings.Contains(report, " 0 rules") {
		t.Error("the dashboard has no queries")
	}
}

func TestTheDashboardAndAlertsUseOnlyWhatAServerExposes(t *testing.T) {
	t.Parallel()
	game, metrics := freeport.Address(t), freeport.Address(t)
	start(t, command(t, nil, spades, "--listen", game, "--metrics-listen", metrics), metrics)
	exposed := get(t, reaching(metrics, nil), "http://localhost/metrics")
	for _, file := range []string{"grafana/dashboard.json", "prometheus/alerts.yml"} {
		names := regexp.MustCompile(`\b(spades|process|go)_\w+`).FindAllString(read(t, file), -1)
		if len(names) == 0 {
			t.Errorf("%s uses no metric", file)
		}
		for _, name := range names {
			if !strings.Contains(exposed, "\n"+name+" ") && !strings.Contains(exposed, "\n"+name+"{") {
				t.Errorf("%s uses %s, which the server does not expose", file, name)
			}
		}
	}
}
