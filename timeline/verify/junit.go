package verify

import (
	"encoding/xml"
	"slices"
	"strings"
)

// Case is one test of a JUnit report.
type Case struct {
	Class, Name string
	// Summary is one line, and Details the rest.
	Summary        string
	Details, Notes []string
	// Failed is for a finding, and Unreadable for a bad file.
	Failed, Unreadable bool
}

type junitCounts struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
}

type junitSuites struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suite junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
	Output  string        `xml:"system-out,omitempty"`
	Notes   string        `xml:"system-err,omitempty"`
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Details string `xml:",chardata"`
}

// JUnit has a test case for each replay, and for each level that has to be won.
func (t *Triage) JUnit() ([]byte, error) {
	var cases []Case
	for _, r := range t.Results {
		cases = append(cases, Case{"retake.verify", r.File, r.Summary(), r.Details(), r.Notes, r.Failed(), r.Err != nil})
	}
	for _, path := range t.Required {
		cases = append(cases, Case{Class: "retake.win", Name: path, Summary: noWin, Failed: slices.Contains(t.Unwon, path)})
	}
	return JUnit(cases)
}

// JUnit returns the XML of a report on those cases.
func JUnit(cases []Case) ([]byte, error) {
	suite := junitSuite{junitCounts: junitCounts{Name: "retake", Tests: len(cases)}}
	for _, c := range cases {
		test := junitCase{Name: c.Name, Class: c.Class, Notes: strings.Join(c.Notes, "\n")}
		// GitLab shows the body alone.
		problem := &junitProblem{c.Summary, strings.Join(append([]string{c.Summary}, c.Details...), "\n")}
		switch {
		case c.Unreadable:
			test.Error = problem
			suite.Errors++
		case c.Failed:
			test.Failure = problem
			suite.Failures++
		case len(c.Details) > 0:
			test.Output = problem.Details
		}
		suite.Cases = append(suite.Cases, test)
	}
	body, err := xml.MarshalIndent(junitSuites{junitCounts: suite.junitCounts, Suite: suite}, "", "  ")
	return []byte(xml.Header + string(body) + "\n"), err
}
