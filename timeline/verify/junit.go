package verify

import (
	"encoding/xml"
	"strings"
)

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
	Notes   string        `xml:"system-err,omitempty"`
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Details string `xml:",chardata"`
}

// JUnit returns a test case for each result: a finding is a failure, and a bad file an error.
func JUnit(results []*Result) ([]byte, error) {
	suite := junitSuite{junitCounts: junitCounts{Name: "retake", Tests: len(results)}}
	for _, r := range results {
		test := junitCase{Name: r.File, Class: "retake.verify", Notes: strings.Join(r.Notes, "\n")}
		// GitLab shows the body alone.
		problem := &junitProblem{r.Summary(), strings.Join(append([]string{r.Summary()}, r.Details()...), "\n")}
		switch {
		case r.Err != nil:
			test.Error = problem
			suite.Errors++
		case r.Failed():
			test.Failure = problem
			suite.Failures++
		}
		suite.Cases = append(suite.Cases, test)
	}
	body, err := xml.MarshalIndent(junitSuites{junitCounts: suite.junitCounts, Suite: suite}, "", "  ")
	return []byte(xml.Header + string(body) + "\n"), err
}
