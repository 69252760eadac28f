package bike.kem

import bike.hash._
import bike.protocol.Protocol.{BlockWords, WordBits}
import spinal.core._
import spinal.lib._

/** What a worker tells the hash unit. Each flag is high for one cycle. */
private[kem] case class HashOrder(config: KemConfig) extends Bundle {
  val start = Flow(SpongeMode())
  val sample = Flow(SamplerCmd(config.maxRange, config.maxDraws))
  val digests = Bool()
}

private[kem] case class HashLink(config: KemConfig) extends Bundle with IMasterSlave {
  val claim = Claim()
  val order = HashOrder(config)
  val message = Stream(Fragment(MessageBeat()))
  val digest = Flow(Bits(WordBits bits))
  val draws = Stream(Fragment(Draw(config.maxRange, config.maxDraws)))

  override def asMaster(): Unit = {
    master(claim, message)
    out(order)
    slave(digest, draws)
  }
}

/** The sponge and the sampler, with registers on every side. */
private[kem] class HashUnit(config: KemConfig) extends Component {
  val io = slave(HashLink(config))

  val lease = new Lease(Seq(io.claim), seniors = None, clean = True)
  val order = RegNext(lease.select(Seq(io.order)))
  Seq(order.start.valid, order.sample.valid, order.digests).foreach(_.init(False))

  val sponge = new Sponge(config.fabric)
  sponge.io.start.valid := RegNext(order.start.valid || lease.wipe, True)
  sponge.io.start.payload := RegNext(order.start.payload)

  val message = cloneOf(sponge.io.absorb)
  message.valid := lease.select(Seq(io.message.valid))
  message.payload := lease.select(Seq(io.message.payload))
  io.message.ready := message.ready
  sponge.io.absorb <-/< message

  val sampler = new Sampler(config.maxRange, config.maxDraws)
  sampler.io.wipe := lease.wipe
  sampler.io.cmd.valid := order.sample.valid
  sampler.io.cmd.payload := order.sample.payload
  sampler.io.random.valid := sponge.io.squeeze.valid
  sampler.io.random.payload := sponge.io.squeeze.payload
  val draws = sampler.io.draws.halfPipe()
  io.draws.valid := draws.valid && lease.holder.lsb
  io.draws.payload := draws.payload
  draws.ready := io.draws.ready

  val digest = new Area {
    val wanted = RegInit(False)
    val taken = wanted && sponge.io.squeeze.valid
    wanted.clearWhen(Counter(BlockWords, taken).willOverflow).setWhen(order.digests)

    io.digest.valid := RegNext(taken, False)
    io.digest.payload := RegNext(sponge.io.squeeze.payload)
  }
  sponge.io.squeeze.ready := digest.wanted || sampler.io.random.ready
}
