# Each target installs the system packages that it lacks, and says so first.

GOLANGCI_VERSION := v2.15.0
GOLANGCI := .cache/tools/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
APIDIFF_VERSION := v0.0.0-20261211212107-2c960c75c82f
APIDIFF := .cache/tools/apidiff-$(APIDIFF_VERSION)/apidiff
# The commit whose exported Go names must keep working.
RELEASE := 45a1afa
# The ci tag swaps in Fyne's test driver, which needs no display and no X11 headers.
CHECKED_TAGS := ci ci,manual,realwindow,packages realwindow
FUZZTIME ?= 2m
# Each is a package and the name of its fuzz function, less "Fuzz".
FUZZ_TARGETS := model/mazefile:Text model/mazefile:Picture model/mazefile:Pixels \
	model/mazefile:Stated model/mazefile:JSON model/mazefile:Sheet internal/grading/assignment:Maze \
	internal/grading/check:Check internal/grading/check:Forms internal/grading/assignment:Read \
	internal/grading/download:Names internal/grading/gradebook:Fill \
	internal/grading/overrides:Read internal/lesson/worksheet:ReadNames \
	internal/grading/starter:For \
	internal/search/scenario:Parse internal/text/seed:Parse internal/text/typed:Typed \
	internal/lesson/lessonfile:Read internal/platform/filedialog:URI
ICONS := internal/platform/icon

.PHONY: run build test test-window lint compatible fuzz bench bench-window
.PHONY: package test-packages test-linux-packages icons pictures clean

run: build
	bin/mazeapp $(FILE)

build: internal/platform/appinfo/details.go
	@build/needs.sh window confining
	go build -trimpath -o bin/ ./cmd/mazeapp
	CGO_ENABLED=0 go build -trimpath -o bin/ ./cmd/mazecli

internal/platform/appinfo/details.go: FyneApp.toml
	go generate ./internal/platform/appinfo

test:
	@build/needs.sh compiler languages confining paper
	go test -race -tags ci ./...

test-window: build
	@build/needs.sh desktop languages
	go test -count=1 -tags realwindow ./build/windowtest

lint: $(GOLANGCI)
	@build/needs.sh window
	for tags in $(CHECKED_TAGS); do go vet -trimpath -tags $$tags ./... || exit 1; done
	GOOS=windows go vet -trimpath -tags ci ./...
	GOFLAGS="$$(go env GOFLAGS) -trimpath" $(GOLANGCI) run --build-tags realwindow,packages ./...
	cd build/bench && go vet -trimpath ./... && ../../$(GOLANGCI) run ./...

$(GOLANGCI):
	GOBIN=$(abspath $(dir $@)) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

compatible: $(APIDIFF)
	@build/needs.sh compiler
	build/compatible.sh $(abspath $(APIDIFF)) $(RELEASE)

$(APIDIFF):
	GOBIN=$(abspath $(dir $@)) go install golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION)

fuzz:
	for target in $(FUZZ_TARGETS); do \
		go test ./$${target%:*} -run '^$$' -fuzz "^Fuzz$${target#*:}\$$" \
			-fuzztime $(FUZZTIME) -fuzzminimizetime 2s || exit 1; \
	done

# MOVINGAI may name a folder of .map and .map.scen files.
bench:
	@build/needs.sh measuring compiler confining
	cd build/bench && MOVINGAI=$(if $(MOVINGAI),$(abspath $(MOVINGAI))) \
		go test -run '^$$' -bench '$(or $(ONLY),.)' -benchtime 1x -timeout 30m .

bench-window: build
	@build/needs.sh desktop
	go test -trimpath -tags realwindow -c -o bin/gui.test ./gui
	go test -tags realwindow -run '^$$' -bench . -benchtime 1x ./build/windowtest

package:
	build/package.sh

test-packages: package
	@build/needs.sh desktop installing wine
	go test -count=1 -timeout 20m -tags realwindow,packages -run Package ./build/windowtest

test-linux-packages: package
	@build/needs.sh desktop installing
	go test -count=1 -tags realwindow,packages -run 'Package(Deb|Tarball|Contents|Docs|Policy)' ./build/windowtest

icons:
	@build/needs.sh drawing
	cd $(ICONS) && for size in 16 32 48 128 256; do rsvg-convert -w $$size -h $$size icon.svg -o icon-$$size.png; done
	cd $(ICONS) && rsvg-convert -w 512 -h 512 icon.svg -o icon.png
	cd $(ICONS) && convert icon-16.png icon-32.png icon-48.png icon-256.png icon.ico

pictures: build
	@build/needs.sh desktop
	PICTURES=$(abspath docs/pictures) go test -count=1 -tags realwindow -run Pictures ./build/windowtest

clean:
	rm -rf bin dist .cache
