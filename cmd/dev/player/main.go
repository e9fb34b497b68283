// Command player prints the web player's script, which packaged programs embed.
package main

import (
	"context"
	"log"
	"os"

	"retake/editor/publish"
)

func main() {
	script, err := publish.Player(context.Background(), func() {})
	if err == nil {
		_, err = os.Stdout.Write(script)
	}
	if err != nil {
		log.Fatal(err)
	}
}
