package sheets_test

import (
	"fmt"
	"log"

	"overcrit/layout/pdf"
	"overcrit/rules"
	"overcrit/sheets"
)

func Example() {
	campaign, err := rules.Load("")
	if err != nil {
		log.Fatal(err)
	}
	campaign.Paper = "letter"
	press, err := sheets.New(campaign)
	if err != nil {
		log.Fatal(err)
	}
	doc, err := press.Handout(campaign.Handouts[0])
	if err != nil {
		log.Fatal(err)
	}
	data, err := pdf.Write(doc)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s: %d page, %s\n", doc.Title, len(doc.Pages), data[:8])
	// Output: Combat: 1 page, %PDF-1.7
}
