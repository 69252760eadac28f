package bike.inverter

import spinal.core._
import spinal.lib._

/** Inversion by Fermat's little theorem: about log2(r) + weight(r - 2) rounds, each of which raises
  * the running power to some 2^k and multiplies that by the running power or by the operand. The
  * multiplier takes each block as soon as the exponentiator has written it, so the two overlap in
  * every round. A last product tells whether the result is an inverse.
  *
  * Every address, enable and state change depends on r and the handshakes alone.
  */
class FermatInverter(config: FermatConfig) extends Inverter(config) {
  import config._

  private object Phase extends SpinalEnum {
    val Wipe, Drain, Idle, Load, Run = newElement()
  }
  private val phase = RegInit(Phase.Wipe)
  private val loading = phase === Phase.Load
  private val running = phase === Phase.Run

  // Reset forgets how far the last job reached, so it wipes for the largest r.
  private val halfR = RegNextWhen(io.cmd.r >> 1, io.cmd.fire).init(maxR / 2)
  private val r = halfR @@ True
  private val lastWord = addressOf(r)
  private val lastWordMask = RegNext(~(B(wordBits bits, default -> True) |<< offsetOf(r)))

  /** After the RAMs are wiped, zeros take this long to pass through the multiplier. */
  private val drainCycles = Karatsuba.latency(blockBits / 2) + 3

  /** The word while loading, twice that while wiping, and the time while draining. */
  private val cursor =
    Reg(UInt((wordAddressType.getWidth + 1) max log2Up(drainCycles + 1) bits)).init(0)

  private val wipe = Flow(wordAddressType)
  wipe.valid := phase === Phase.Wipe
  wipe.payload := (cursor >> 1).resized

  /** Held in reset between jobs, which zeroes every register in it that has a reset value. */
  private val job = new ResetArea(!(loading || running), cumulative = false) {
    val chain = new AdditionChain(config)
    val exponentiator = new Exponentiator(config)
    val multiplier = new CombaMultiplier(config)
    val reducer = new Reducer(config)
    val power = exponentiator.io.power
    val reduced = reducer.io.reduced

    val busy = RegInit(False).setWhen(chain.io.steps.fire).clearWhen(reducer.io.done)
    val step = RegNextWhen(chain.io.steps.payload, chain.io.steps.fire)
    step.init(step.getZero)
    val starts = RegNext(chain.io.steps.fire).init(False)
    chain.io.steps.ready := running && !busy

    /** Where the exponentiator's next word goes, and how many whole blocks it has written. */
    val powerAddress = Reg(wordAddressType).init(0)
    val blocksWritten = Reg(multiplier.io.xBlocksReady).init(0)
    when(power.fire) {
      powerAddress := powerAddress + 1
      when(power.last || powerAddress.resize(karatsubaDepth).andR) {
        blocksWritten := blocksWritten + 1
      }
    }
    when(chain.io.steps.fire) {
      powerAddress := 0
      blocksWritten := 0
    }
    multiplier.io.xBlocksReady := RegNext(blocksWritten).init(0)

    val differsFromOne = reduced.word =/= (reduced.address === 0).asBits.resized
    val invertible = RegInit(True).clearWhen(reduced.valid && step.isCheck && differsFromOne)
  }
  import job._

  /** The operand, and then each new running power. */
  private val store = WordWrite.orWipe(
    valid = io.operand.fire || reduced.valid && !step.isCheck,
    address = Mux(loading, cursor.resize(wordAddressType.getWidth), reduced.address),
    word = Mux(loading, io.operand.payload, reduced.word),
    wipe
  )

  /** The running power, and above it the operand. A product overwrites the running power in place:
    * by the time that a reduced word appears, no later column reads its block.
    */
  private val factors = new Area {
    val write = Flow(WordWrite(wordAddressType.getWidth + 1, wordBits))
    write.valid := store.valid
    write.address := RegNext(loading || wipe.valid && cursor.lsb).asUInt @@ store.address
    write.word := store.word
    val ram = new WordRam(write, blockWords, (1 << blockAddressType.getWidth) + blocks)
  }

  private val raised =
    new WordRam(
      WordWrite.orWipe(power.fire, powerAddress, power.fragment, wipe),
      blockWords,
      blocks
    )

  chain.io.r := r
  chain.io.start := loading

  exponentiator.io.r := r
  exponentiator.io.lastWordMask := lastWordMask
  exponentiator.io.base << store
  exponentiator.io.stride.valid := starts
  exponentiator.io.stride.payload := step.stride

  multiplier.io.start := starts && !step.isResult
  multiplier.io.lastBlock := lastWord >> karatsubaDepth
  multiplier.io.x := raised.read(multiplier.io.xAddress)
  multiplier.io.y := factors.ram.read(step.byOperand.asUInt @@ multiplier.io.yAddress)

  reducer.io.r := r
  reducer.io.lastWordMask := lastWordMask
  reducer.io.product << multiplier.io.product
  reducer.io.wipe << wipe

  power.ready := !step.isResult || io.rsp.ready
  io.rsp.valid := running && step.isResult && power.valid
  io.rsp.last := power.last
  io.rsp.word := power.fragment.andMask(invertible)
  io.rsp.invertible := invertible

  private def enter(next: Phase.E): Unit = {
    phase := next
    cursor := 0
  }

  io.cmd.ready := phase === Phase.Idle
  io.operand.ready := loading
  when(wipe.valid || phase === Phase.Drain || io.operand.fire)(cursor := cursor + 1)

  // The words between r and the end of its block are read, so they too must be zero.
  private val wipedAll = cursor.lsb && wipe.payload === (lastWord | (blockWords - 1))
  when(wipe.valid && wipedAll)(enter(Phase.Drain))
  when(phase === Phase.Drain && cursor === drainCycles)(enter(Phase.Idle))
  when(io.cmd.fire)(enter(Phase.Load))
  when(io.operand.fire && cursor === lastWord.resized)(enter(Phase.Run))
  when(io.rsp.lastFire || io.wipe)(enter(Phase.Wipe))
}
