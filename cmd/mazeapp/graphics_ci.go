//go:build ci

package main

// graphicsProblem has nothing to try: the ci tag swaps in Fyne's test driver, which draws in memory.
func graphicsProblem() string { return "" }
