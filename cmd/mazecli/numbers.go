package main

import (
	"errors"
	"strconv"
	"strings"

	"findapath/internal/text/seed"
)

// wholeFlag is a decimal number from 0 up. The flag library's own numbers would take 010 for eight.
type wholeFlag int

func (w *wholeFlag) Type() string   { return "N" }
func (w *wholeFlag) String() string { return strconv.Itoa(int(*w)) }

func (w *wholeFlag) Set(text string) error {
	number, err := strconv.Atoi(strings.TrimSpace(text))
	switch {
	case number < 0:
		return errors.New("it cannot be negative")
	case errors.Is(err, strconv.ErrRange):
		return errors.New("it is too large")
	case err != nil:
		return errors.New("give a whole number in decimal, such as 12")
	}
	*w = wholeFlag(number)
	return nil
}

type seedFlag uint64

func (s *seedFlag) Type() string   { return "SEED" }
func (s *seedFlag) String() string { return strconv.FormatUint(uint64(*s), 10) }

func (s *seedFlag) Set(text string) error {
	number, err := seed.Parse(text)
	*s = seedFlag(number)
	return err
}
