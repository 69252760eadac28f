package bike.inverter

import spinal.core._
import spinal.lib._
import spinal.lib.fsm._

/** One exponentiation of the running power, and what becomes of it. */
private final case class ChainStep(config: FermatConfig) extends Bundle {

  /** 2^-k mod r, for the exponent 2^k. */
  val stride = config.positionType

  /** It is multiplied by the operand, and else by the running power. */
  val byOperand = Bool()

  /** The product is only compared with 1, and else becomes the running power. */
  val isCheck = Bool()

  /** It is the result, and is not multiplied. */
  val isResult = Bool()
}

/** Itoh and Tsujii's chain for a^(2^(r-1) - 2), worked out from r while the engines run.
  *
  * With p(k) = a^(2^k - 1), p(2k) = p(k)^(2^k) · p(k) and p(k + 1) = p(k)² · a. The bits of r - 2,
  * from the top, lead from p(1) = a to p(r - 2), whose square is the inverse.
  */
private class AdditionChain(config: FermatConfig) extends Component {
  import AdditionChain.addModulo
  import config._

  val io = new Bundle {
    val r = in(positionType)
    val start = in(Bool())
    val steps = master(Stream(ChainStep(config)))
  }

  private val width = positionType.getWidth

  /** The bits of r - 2 still to come, at the top, and then a 1 that marks their end. */
  private val remaining = Reg(Bits(width + 1 bits)).init(0)

  /** 2^-k mod r, where the running power is p(k). */
  private val stride = Reg(positionType).init(0)
  private val isFirst = RegInit(True)

  private def halved(value: UInt): UInt = (value +^ io.r.andMask(value.lsb)) >> 1
  private val oneHalf = halved(U(1, width bits))

  /** Squares the stride by doubling and adding, top bit first, in two cycles a bit. */
  private val squaring = new Area {
    val sum, multiplier = Reg(positionType).init(0)
    val cycle = Counter(2 * width)
    val adds = cycle.value.lsb
    val next = addModulo(sum, Mux(adds, stride.andMask(multiplier.msb), sum), io.r)
  }

  io.steps.valid := False
  io.steps.stride := oneHalf
  io.steps.byOperand := True
  io.steps.isCheck := False
  io.steps.isResult := False

  private val machine = new StateMachine {
    val idle = makeInstantEntry()
    val findTopBit, nextBit, double, squareStride, increment, check, result = new State

    def offerThen(next: => Unit): Unit = {
      io.steps.valid := True
      when(io.steps.ready)(next)
    }

    idle.whenIsActive {
      remaining := (io.r - 2) ## True
      stride := oneHalf
      when(io.start)(goto(findTopBit))
    }
    findTopBit.whenIsActive {
      remaining := remaining |<< 1
      when(remaining.msb)(goto(nextBit))
    }
    nextBit.whenIsActive {
      when(remaining.dropHigh(1).orR)(goto(double)).otherwise(goto(check))
    }
    double.whenIsActive {
      io.steps.stride := stride
      io.steps.byOperand := isFirst
      squaring.sum := 0
      squaring.multiplier := stride
      offerThen(goto(squareStride))
    }
    squareStride.whenIsActive {
      isFirst := False
      squaring.cycle.increment()
      squaring.sum := squaring.next
      when(squaring.adds)(squaring.multiplier := squaring.multiplier |<< 1)
      when(squaring.cycle.willOverflowIfInc) {
        stride := squaring.next
        remaining := remaining |<< 1
        when(remaining.msb)(goto(increment)).otherwise(goto(nextBit))
      }
    }
    increment.whenIsActive(offerThen {
      stride := halved(stride)
      goto(nextBit)
    })
    check.whenIsActive {
      io.steps.isCheck := True
      offerThen(goto(result))
    }
    result.whenIsActive {
      io.steps.isResult := True
      offerThen(goto(idle))
    }
  }
}

private object AdditionChain {

  /** a + b mod r, for a and b below r. */
  def addModulo(a: UInt, b: UInt, r: UInt): UInt = {
    val sum = a +^ b
    val wrapped = sum - r
    Mux(wrapped.msb, sum, wrapped).resize(a.getWidth)
  }
}
