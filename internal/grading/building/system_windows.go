package building

const executableSuffix = ".exe"

var executableBeginnings = []string{"MZ"}
