package bike.kem

import bike.lanes._
import bike.protocol.JobHeader
import spinal.core._
import spinal.lib._

/** What a worker tells the decoder, cycle by cycle. Nothing in it can be stalled. */
private[kem] case class DecoderOrder(config: LanesConfig, withV52: Boolean) extends Bundle {
  val batch = Bool()
  val r = UInt(config.offsetBits bits)
  val d = UInt(config.counterBits bits)
  val slope = UInt(JobHeader.slope.width bits)
  val offset = UInt(JobHeader.offset.width bits)
  val v52 = withV52 generate V52Order()

  /** The word on the worker's bus, and what it is for. */
  val word = ElementWord(config)
  val last, stores, weighs = Bool()

  val list = Flow(ListStart(config))

  /** At most every second cycle, in a list that counts. */
  val position = Flow(UInt(config.positionBits bits))
  val sweep = Flow(Sweep(config))
  val inFirstPass, masked = Bool()
}

private[kem] case class DecoderLink(config: KemConfig) extends Bundle with IMasterSlave {
  val claim = Claim()
  val order = DecoderOrder(config.array, config.withV52)
  val swept = Flow(SweptWords(config.array))

  /** Something that was ordered is not yet stored or computed. */
  val busy = Bool()

  override def asMaster(): Unit = {
    master(claim)
    out(order)
    slave(swept)
    in(busy)
  }
}

/** The lanes, with the threshold and the comparison that make a decoder of them. Products run here
  * too.
  */
private[kem] class Decoder(core: KemConfig) extends Component {
  private val config = core.array
  private val workers = core.workers / core.decoders

  val io = Vec.fill(workers)(slave(DecoderLink(core)))
  val seniors = Lease.seniorsInput(workers)

  val clean = Bool()
  val lease = new Lease(io.map(_.claim), seniors, clean)
  val ordered = lease.select(io.map(_.order))
  val order = RegNext(ordered)
  Seq(order.stores, order.weighs, order.list.valid, order.position.valid, order.sweep.valid)
    .foreach(_.init(False))

  val shape = RingShape.latch(config, order.r, load = RegNext(lease.selector().orR, False))
  val wiper = new Wiper(shape, start = lease.wipe, columns = 2, fixedDepth = config.tableDepth)
  clean := !wiper.active

  // A batch is not done before its last job has wiped, and with one r that wipe reaches all that
  // the jobs before it left.
  for ((link, index) <- io.zipWithIndex if workers > 1)
    lease.heirs(index) := RegNext(link.order.batch === order.batch && link.order.r === order.r)

  val array = new LaneArray(config)
  array.io.shape := shape
  array.io.wipe << wiper.walk(array.io.wipe.payload.getWidth)
  array.io.element.valid := order.stores
  array.io.element.payload := order.word
  array.io.list << order.list
  array.io.position.valid := order.position.valid
  array.io.position.payload := order.position.payload
  array.io.sweep << order.sweep

  val threshold = new Threshold(config, core.withV52)
  threshold.io.d := order.d
  threshold.io.slope := order.slope
  threshold.io.offset := order.offset
  if (core.withV52) threshold.io.v52 := order.v52
  threshold.io.wipe := wiper.active
  threshold.io.masked := order.masked
  threshold.io.syndrome.valid := order.weighs
  threshold.io.syndrome.fragment := order.word.data
  threshold.io.syndrome.last := order.last

  val flipper = new Flipper(config)
  flipper.io.counting := order.sweep.counting
  flipper.io.inFirstPass := order.inFirstPass
  flipper.io.lastWordMask := array.io.lastWordMask
  flipper.io.flipFrom := threshold.io.flipFrom
  flipper.io.grayFrom := threshold.io.grayFrom
  flipper.io.sums << array.io.sums

  val busy = array.io.busy || threshold.io.busy ||
    Seq(ordered, order).map(order => order.stores || order.weighs || order.position.valid).orR
  for ((link, index) <- io.zipWithIndex) {
    link.swept << flipper.io.swept
    link.busy := RegNext(busy && lease.holder(index), False)
  }
}
