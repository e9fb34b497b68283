// Command notices prints the licence notices of some programs: notices GOOS GOARCH PACKAGE...
package main

import (
	"context"
	"fmt"
	"log"
	"os"

	"retake/editor/notices"
)

func main() {
	if len(os.Args) < 4 {
		log.Fatal("usage: notices GOOS GOARCH PACKAGE...")
	}
	var programs []notices.Program
	for _, name := range os.Args[3:] {
		program := notices.Program{Package: name, GOOS: os.Args[1], GOARCH: os.Args[2]}
		if name == notices.WebPlayer.Package {
			program = notices.WebPlayer
		}
		programs = append(programs, program)
	}
	text, err := notices.Text(context.Background(), ".", programs...)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(text)
}
