package bike.hash

import bike.fabric.Fabric
import spinal.core._
import spinal.lib._

object SpongeMode extends SpinalEnum {
  val shake256, sha3_384 = newElement()
}

/** SHAKE256 and SHA3-384 on one Keccak round.
  *
  * The lanes of the rate form a ring that turns by one lane a cycle, so there is one place where
  * the message enters and one where the output leaves, and no lane is ever addressed. A block takes
  * one turn, 17 or 13 cycles, and then 24 cycles to permute. The timing depends on the lengths of
  * the beats and never on their data.
  */
class Sponge(fabric: Fabric) extends Component {
  import KeccakRound.{LaneBits, Lanes, Rounds}

  val io = new Bundle {

    /** Begins a hash, at any time. It zeroes every register that held data, and is the sponge's only
      * reset. A beat that is taken in the same cycle still belongs to the hash before, and is lost
      * with it.
      */
    val start = slave(Flow(SpongeMode()))

    /** The message, of at least one byte. Any beat may be short. */
    val absorb = slave(Stream(Fragment(MessageBeat())))

    /** The output, without end. A SHA3-384 digest is the first six words. */
    val squeeze = master(Stream(Bits(LaneBits bits)))
  }

  private val ShakeRate = 17
  private val Sha3Rate = 13

  // It reaches 1,700 flip-flops, so no logic stands between them and its register.
  private val clear = io.start.valid
  private val shake = RegNextWhen(io.start.payload === SpongeMode.shake256, io.start.valid, False)

  private val packer = new LanePacker
  packer.io.message << io.absorb
  packer.io.suffix := Mux(shake, B"x1F", B"x06")
  packer.io.clear := clear

  private val state = Reg(Vec(Bits(LaneBits bits), Lanes))
  private val permuting, squeezing = Reg(Bool())

  /** The round while permuting, and else the number of lanes turned. */
  private val count = Reg(UInt(log2Up(Rounds) bits))
  private val atLastLane = count === Mux(shake, U(ShakeRate - 1), U(Sha3Rate - 1))

  // While we squeeze, the packer offers zeros, which leave the lanes as they are.
  private val lane = packer.io.lanes
  lane.ready := !permuting && !squeezing
  io.squeeze.valid := !permuting && squeezing
  io.squeeze.payload := state.head
  private val turns = lane.fire || io.squeeze.fire

  private val endsPadding = atLastLane && lane.padded && !squeezing
  private val entering = state.head ^ lane.data ^ (endsPadding ## B(0, LaneBits - 1 bits))

  private val round = new KeccakRound(state, count, pairedFrom = ShakeRate, fabric)
  for (index <- 0 until Lanes) {
    if (index < ShakeRate) {
      val behind =
        if (index == ShakeRate - 1) entering
        else if (index == Sha3Rate - 1) Mux(shake, state(index + 1), entering)
        else state(index + 1)
      val inRing = if (index < Sha3Rate) True else shake
      when(permuting || turns && inRing)(
        state(index) := Mux(permuting, round.result(index), behind)
      )
    } else when(permuting)(state(index) := round.result(index))
  }

  when(permuting || turns)(count := count + 1)
  when(turns && atLastLane) {
    permuting := True
    squeezing.setWhen(lane.padded)
    count := 0
  }
  when(count === Rounds - 1) {
    permuting := False
    count := 0
  }

  when(clear)(Seq(state, permuting, squeezing, count).foreach(_.clearAll()))
}
