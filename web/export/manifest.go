package export

import "encoding/xml"

// manifest is imsmanifest.xml, for one organization of one item. It sets no
// mastery score, which would let the platform overrule the status.
type manifest struct {
	XMLName       xml.Name `xml:"http://www.imsproject.org/xsd/imscp_rootv1p1p2 manifest"`
	ADL           string   `xml:"xmlns:adlcp,attr"`
	ID            string   `xml:"identifier,attr"`
	Schema        string   `xml:"metadata>schema"`
	SchemaVersion string   `xml:"metadata>schemaversion"`
	Organizations struct {
		Default string `xml:"default,attr"`
		Only    item   `xml:"organization"`
	} `xml:"organizations"`
	Resource resource `xml:"resources>resource"`
}

type item struct {
	ID       string `xml:"identifier,attr"`
	Resource string `xml:"identifierref,attr,omitempty"`
	Title    string `xml:"title"`
	Item     *item  `xml:"item"`
}

type resource struct {
	ID        string `xml:"identifier,attr"`
	Type      string `xml:"type,attr"`
	SCORMType string `xml:"adlcp:scormtype,attr"`
	Href      string `xml:"href,attr"`
	Files     []file `xml:"file"`
}

type file struct {
	Href string `xml:"href,attr"`
}

func manifestOf(title string, names []string) ([]byte, error) {
	m := manifest{
		ADL: "http://www.adlnet.org/xsd/adlcp_rootv1p2", ID: "quorumlab", Schema: "ADL SCORM", SchemaVersion: "1.2",
		Resource: resource{ID: "site", Type: "webcontent", SCORMType: "sco", Href: launchPage},
	}
	m.Organizations.Default = "course"
	m.Organizations.Only = item{ID: "course", Title: title, Item: &item{ID: "lessons", Resource: m.Resource.ID, Title: title}}
	for _, name := range names {
		m.Resource.Files = append(m.Resource.Files, file{name})
	}
	body, err := xml.MarshalIndent(m, "", "  ")
	return append([]byte(xml.Header), body...), err
}
