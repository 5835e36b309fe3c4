package model

// Tile is what a cell holds: a wall, a coin, or open ground that costs 1 to 9 to enter.
type Tile uint8

// Only Wall has its top bit set, which lets a search test "blocked or visited" in one comparison.
const (
	Open Tile = 0
	Coin Tile = 9
	Wall Tile = 0x8F
)

// MaxCost is the most that a cell can cost.
const MaxCost = 9

// Ground returns open ground of the given cost, which is held to 1 to MaxCost. Ground(1) is Open.
func Ground(cost int) Tile { return Tile(min(max(cost, 1), MaxCost) - 1) }

// Cost is the price of moving onto the tile. It means nothing for a Wall.
func (t Tile) Cost() int {
	if t >= Coin {
		return 1
	}
	return int(t) + 1
}
