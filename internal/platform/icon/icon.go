// Package icon holds the app's icon. The PNG files are made from icon.svg by: make icons
package icon

import _ "embed" // for the picture

// PNG is the icon at 256 pixels.
//
//go:embed icon-256.png
var PNG []byte
