package bike.inverter

import spinal.core._
import spinal.lib._

/** Raises an element to the power 2^k. That only moves coefficients: number i of the result is
  * number i · 2^-k mod r of the base. Each lane has a copy of the base and fetches one a cycle, so
  * the result comes out in order. The addresses depend on r and k, never on the data.
  */
private class Exponentiator(config: FermatConfig) extends Component {
  import config._

  val io = new Bundle {
    val r = in(positionType)
    val lastWordMask = in(Bits(wordBits bits))

    /** Writes the base. */
    val base = slave(Flow(WordWrite(wordAddressType.getWidth, wordBits)))

    /** 2^-k mod r. It starts an exponentiation, which must wait for the end of the last. */
    val stride = slave(Flow(positionType))
    val power = master(Stream(Fragment(Bits(wordBits bits))))
  }

  private val advances = !io.power.isStall
  private val beatsPerWord = wordBits / exponentLanes

  /** To begin with, position j adds the stride j times. The one past the lanes is then the distance
    * that every lane moves in a cycle. `spreading(j)` is high while position j + 1 adds.
    */
  private val spreading = Reg(Bits(exponentLanes bits)).init(0)
  private val spread = RegNext(spreading.msb).init(False) && !spreading.msb
  private val fetching = RegInit(False)
  private val distance = Reg(positionType).init(0)

  private val positions = for (j <- 0 to exponentLanes) yield {
    val position = Reg(positionType).init(0)
    when(fetching && advances || (if (j == 0) False else spreading(j - 1))) {
      position := AdditionChain.addModulo(position, distance, io.r)
    }
    when(io.stride.valid)(position := 0)
    position
  }

  spreading := spreading |<< 1
  when(io.stride.valid) {
    spreading.setAll()
    distance := io.stride.payload
  }
  when(spread) {
    distance := positions.last
    fetching := True
  }

  private val beat = Counter(beatsPerWord, inc = fetching && advances)
  private val address = Reg(wordAddressType).init(0)
  private val atLastWord = address === addressOf(io.r)
  when(beat.willOverflow) {
    address := address + 1
    when(atLastWord) {
      address := 0
      fetching := False
    }
  }

  private def later[T <: Data](value: T, cycles: Int): T =
    Delay(value, cycles, when = advances, init = value.getZero)

  private val lanes = for (position <- positions.init) yield new Area {
    val copy = new WordRam(io.base, blockWords = 1, blocks * blockWords)
    val word = later(copy.read(addressOf(position), advances), 1)
    val coefficient = word(later(offsetOf(position), 2))
  }

  private val gathered = Reg(Bits(wordBits bits)).init(0)
  when(advances)(gathered := Cat(lanes.map(_.coefficient)) ## gathered.dropLow(exponentLanes))

  io.power.valid := later(fetching && beat.willOverflowIfInc, 3)
  io.power.last := later(atLastWord, 3)
  io.power.fragment := gathered & io.lastWordMask.orMask(!io.power.last)
}
