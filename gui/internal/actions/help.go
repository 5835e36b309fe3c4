package actions

// Topic is a heading in the list of keys.
type Topic string

// Help is an action's line in the list of keys. Actions with the same Help share a line.
type Help struct {
	Topic   Topic
	Meaning string
	Keys    string // in place of the name of each action's first key, as in "1 to 9"
}

// HelpOn returns the lines of a topic, with Keys filled in.
func (t Table) HelpOn(topic Topic) []Help {
	var lines []Help
	lineOf := map[Help]int{}
	for action := range t.All() {
		help := action.Help
		if help.Topic != topic {
			continue
		}
		index, isListed := lineOf[help]
		if !isListed {
			index = len(lines)
			lineOf[help] = index
			lines = append(lines, help)
		}
		if help.Keys == "" {
			lines[index].addKey(action.Keys[0])
		}
	}
	return lines
}

func (h *Help) addKey(key Key) {
	if h.Keys != "" {
		h.Keys += ", "
	}
	h.Keys += key.String()
}
