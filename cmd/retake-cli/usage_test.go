package main

import "testing"

func TestNothingOnTheCommandLineIsIgnored(t *testing.T) {
	workFolder(t)
	expect(t, "export gate.replay -o a.csv", allWell)
	for line, message := range map[string]string{
		"help bogus":                                 `unknown command "bogus"`,
		"help verify bogus":                          `no help on "verify bogus"`,
		"completion":                                 "name a shell",
		"completion bogus":                           "name a shell",
		"completion bash bogus":                      "bogus",
		"import a.tmx":                               "name the folder",
		"verify gate.replay --level=":                "--level is empty",
		"verify gate.replay --junit=":                "--junit is empty",
		"state gate.replay --ticks=":                 "--ticks is empty",
		"export gate.replay --mode inputs -o a.json": "--mode is for a CSV trace",
		"export gate.yaml --mode recorded -o b.csv":  "--mode is for a replay",
		"render gate.yaml --tolerance 1 -o a.png":    "--tolerance is for a replay",
		"render gate.replay --mode recorded --tolerance 1 -o a.png": "--tolerance does nothing",
		"diff gate.replay a.csv --recorded-scale 2":                 "--recorded-scale is for a trace",
		"diff gate.replay gate.replay --y-down":                     "--y-down is for a trace",
	} {
		stdout := expect(t, line, badInput, message)
		if stdout != "" {
			t.Errorf("%s printed %q", line, stdout)
		}
	}
	for _, line := range []string{"help", "help verify", "help completion bash", "completion --help"} {
		expect(t, line, allWell, "Usage:")
	}
}
