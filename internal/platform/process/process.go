// Package process tells whether another process is still running.
package process
