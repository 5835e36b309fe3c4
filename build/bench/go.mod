module findapath/build/bench

go 1.26.0

require findapath v0.0.0

require (
	codeberg.org/go-pdf/fpdf v0.12.0 // indirect
	github.com/BurntSushi/toml v1.5.0 // indirect
	github.com/creack/pty v1.1.24 // indirect
	github.com/go-text/typesetting v0.2.1 // indirect
)

require (
	golang.org/x/image v0.49.0 // indirect
	golang.org/x/sync v0.25.0 // indirect
	golang.org/x/sys v0.51.0 // indirect
	golang.org/x/text v0.45.0 // indirect
	gonum.org/v1/gonum v0.17.0
)

replace findapath => ../..
