// Package arith has the arithmetic that several formats need.
package arith

// GCD is the greatest common divisor. GCD(0, n) is n, so 0 can begin a running total.
func GCD(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
